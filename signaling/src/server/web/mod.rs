//! Serves the browser game, compressed as far as each client allows.

mod files;
mod preview;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

pub use files::Files;
use files::{File, INDEX};

pub use preview::Site;

use crate::{CodeError, RoomCode};

/// What a friend sees who opens the link.
const NOT_BUILT_IN: &str = "This is a Stackmates server, but the browser game is not built in.\n\
    Join with the desktop game, or ask the host to use a complete download of Stackmates.\n\n\
    这是 Stackmates 服务器，但没有内置网页版游戏。请用电脑版加入，或请房主使用完整版。\n";

pub fn router(files: Files, site: Site) -> Router {
    if !files.has_page() {
        return Router::new().route("/", get(NOT_BUILT_IN));
    }
    Router::new()
        .route("/", get(serve))
        .route("/{name}", get(serve))
        .route("/{name}/", get(async |Path(name): Path<String>| redirect_to_room("../", &name)))
        .with_state(Arc::new((files, site)))
}

/// Redirects `/CODE`, which people type, to `/#CODE`. The location is relative, since a proxy may
/// serve the game under a path. A code of the wrong length is passed on too, for the page to
/// explain.
fn redirect_to_room(page: &str, name: &str) -> Result<Response, StatusCode> {
    let code = match RoomCode::from_pasted(name) {
        _ if name.starts_with('.') => return Err(StatusCode::NOT_FOUND),
        Ok(code) => code.to_string(),
        Err(CodeError::Length) => name.chars().filter(char::is_ascii_alphanumeric).collect(),
        Err(_) => return Err(StatusCode::NOT_FOUND),
    };
    Ok(Redirect::temporary(&format!("{page}#{code}")).into_response())
}

async fn serve(
    State(state): State<Arc<(Files, Site)>>,
    name: Option<Path<String>>,
    request: HeaderMap,
) -> Result<Response, StatusCode> {
    let (files, site) = &*state;
    let name = name.as_ref().map_or(INDEX, |name| name.as_str());
    let Some(file) = files.get(name) else { return redirect_to_room("./", name) };
    // The tag is weak because it stands for every encoding.
    let tag = file.version.as_ref().map(|version| [(header::ETAG, format!("W/\"{version}\""))]);
    let caching = if tag.is_some() { "no-cache" } else { "public, max-age=31536000, immutable" };
    let caching = [(header::CACHE_CONTROL, caching), (header::VARY, "Accept-Encoding")];
    if is_cached(&request, file) {
        return Ok((StatusCode::NOT_MODIFIED, tag, caching).into_response());
    }
    let compressed = [("br", &file.brotli), ("gzip", &file.gzip)]
        .into_iter()
        .find_map(|(coding, body)| accepts(&request, coding).then_some((coding, body.clone()?)));
    let with_picture = || site.with_picture(str::from_utf8(&file.plain()?).ok()?, &request);
    let (coding, body) = match ((name == INDEX).then(with_picture).flatten(), compressed) {
        (Some(page), _) => (None, page.into()),
        (None, Some((coding, body))) => (Some([(header::CONTENT_ENCODING, coding)]), body),
        (None, None) => (None, file.plain().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?),
    };
    let kind =
        [(header::CONTENT_TYPE, content_type(name)), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
    Ok((tag, caching, coding, kind, body).into_response())
}

/// Returns the items of a comma-separated header.
fn items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn is_cached(request: &HeaderMap, file: &File) -> bool {
    let mut held = items(request, header::IF_NONE_MATCH);
    held.any(|tag| Some(tag.trim_start_matches("W/").trim_matches('"')) == file.version.as_deref())
}

fn accepts(request: &HeaderMap, coding: &str) -> bool {
    let weight_of = |wanted: &str| {
        items(request, header::ACCEPT_ENCODING).find_map(|item| {
            let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight: f32 = weight.split_once('=')?.1.parse().ok()?;
            name.trim().eq_ignore_ascii_case(wanted).then_some(weight)
        })
    };
    weight_of(coding).or_else(|| weight_of("*")).is_some_and(|weight| weight > 0.0)
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit_once('.').map_or("", |(_, extension)| extension) {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "ttf" => "font/ttf",
        "ftl" | "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
