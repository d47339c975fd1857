//! Hands a frame's layers to OpenGL.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta,
    ShaderSource, TextureAccess, TextureId, TextureParams, TextureSource, UniformBlockLayout,
    UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat, window,
};

use super::atlas::{ATLAS_SIDE, Atlas};
use super::layers::{Layers, Vertex};
use super::theme;

/// The most quads in one draw call.
const QUADS_PER_BATCH: usize = 2048;

// Texture coordinates must be `highp`. A phone gives anything less half precision, whose step is
// a whole texel in the atlas's far half.
const VERTEX: &str = "#version 100
attribute vec2 position;
attribute vec2 texel;
attribute vec4 tint;
uniform vec2 size;
varying highp vec2 uv;
varying lowp vec4 color;
void main() {
    gl_Position = vec4((position / size - 0.5) * vec2(2, -2), 0, 1);
    uv = texel;
    color = tint / 255.0;
}";

const PLAIN: &str = "#version 100
varying lowp vec4 color;
void main() { gl_FragColor = color; }";

const TEXTURED: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D atlas;
void main() { gl_FragColor = color * texture2D(atlas, uv); }";

pub struct Gpu {
    backend: Box<dyn RenderingBackend>,
    atlas: TextureId,
    /// The pipelines for the plain and for the textured layers.
    pipelines: [Pipeline; 2],
    indices: BufferId,
    /// A buffer for each draw call of a frame, since refilling one would wait for its last call.
    batches: Vec<BufferId>,
}

impl Gpu {
    /// Needs an open window.
    pub fn new() -> Self {
        let mut backend = window::new_rendering_backend();
        let side = ATLAS_SIDE as u32;
        let format = TextureParams { width: side, height: side, ..TextureParams::default() };
        let atlas = backend.new_texture(TextureAccess::Static, TextureSource::Empty, format);
        let corners = (0..4 * QUADS_PER_BATCH as u16).step_by(4);
        let indices = Vec::from_iter(corners.flat_map(|at| [0, 1, 2, 0, 2, 3].map(|it| at + it)));
        let indices = backend.new_buffer(
            BufferType::IndexBuffer,
            BufferUsage::Immutable,
            BufferSource::slice(&indices),
        );
        let pipelines = [false, true].map(|is_textured| pipeline(&mut *backend, is_textured));
        Self { backend, atlas, pipelines, indices, batches: Vec::new() }
    }

    pub(super) fn upload(&mut self, atlas: &mut Atlas) {
        for ([x, y, width, height], pixels) in atlas.take_uploads() {
            self.backend.texture_update_part(self.atlas, x, y, width, height, &pixels);
        }
    }

    pub(super) fn draw(&mut self, layers: &Layers) {
        let (backend, [red, green, blue, _]) = (&mut self.backend, theme::NIGHT.to_vec().into());
        let (size, mut used) = (<[f32; 2]>::from(window::screen_size()), 0);
        backend.begin_default_pass(PassAction::clear_color(red, green, blue, 1.0));
        for (index, layer) in layers.layers.iter().enumerate() {
            for batch in layer.chunks(4 * QUADS_PER_BATCH) {
                if used == self.batches.len() {
                    let room = BufferSource::empty::<Vertex>(4 * QUADS_PER_BATCH);
                    let kind = BufferType::VertexBuffer;
                    self.batches.push(backend.new_buffer(kind, BufferUsage::Stream, room));
                }
                let vertices = self.batches[used];
                backend.buffer_update(vertices, BufferSource::slice(batch));
                backend.apply_pipeline(&self.pipelines[index % 2]);
                backend.apply_bindings_from_slice(&[vertices], self.indices, &[self.atlas]);
                backend.apply_uniforms(UniformsSource::table(&size));
                backend.draw(0, batch.len() as i32 / 4 * 6, 1);
                used += 1;
            }
        }
        backend.end_render_pass();
        backend.commit_frame();
    }
}

fn pipeline(backend: &mut dyn RenderingBackend, is_textured: bool) -> Pipeline {
    let fragment = if is_textured { TEXTURED } else { PLAIN };
    let meta = ShaderMeta {
        images: Vec::from_iter(is_textured.then(|| "atlas".into())),
        uniforms: UniformBlockLayout {
            uniforms: vec![UniformDesc::new("size", UniformType::Float2)],
        },
    };
    let shader = backend.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment }, meta);
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("texel", VertexFormat::Float2),
        VertexAttribute::new("tint", VertexFormat::Byte4),
    ];
    let over = BlendState::new(
        Equation::Add,
        BlendFactor::Value(BlendValue::SourceAlpha),
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let params = PipelineParams { color_blend: is_textured.then_some(over), ..Default::default() };
    let shader = shader.unwrap_or_else(|error| panic!("OpenGL refuses a shader: {error}"));
    backend.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}
