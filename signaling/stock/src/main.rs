//! A full-mesh server with every default, on a free loopback port. Its rooms are at `/NAME`.

use matchbox_signaling::SignalingServer;

#[tokio::main]
async fn main() -> Result<(), matchbox_signaling::Error> {
    let mut server = SignalingServer::full_mesh_builder(([127, 0, 0, 1], 0)).build();
    println!("ws://{}", server.bind()?);
    server.serve().await
}
