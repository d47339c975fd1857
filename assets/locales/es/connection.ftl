## Why a room cannot be entered

failure-title = No se puede entrar
failure-removed-title = Ya no estás en la sala
failure-no-such-room = No existe la sala { $code } en { $server }.
failure-not-found = La sala { $code } no está en esta red ni en el último servidor usado. Revisa el código y escribe la dirección del anfitrión o pega su enlace.
failure-full = La sala { $code } está llena. Caben 16.
failure-too-many-tries = El servidor recibió demasiados intentos, jugadores o salas de esta dirección. Espera un minuto y, si sigue igual, avisa a quien lo administra.
failure-not-listening = Sin conexión con el servidor { $server }: nada escucha en ese puerto. Revisa la dirección y que el anfitrión tenga el juego abierto.
failure-no-answer = Sin conexión con el servidor { $server }: no responde. Revisa la dirección, que estés en la red del anfitrión y que su firewall permita el puerto.
failure-unknown-name = Sin conexión con el servidor { $server }: no se encontró su nombre. Revisa cómo se escribe y que tengas internet.
failure-untrusted = El certificado del servidor { $server } no es de confianza. Revisa la dirección y la fecha de este PC, o avisa a quien lo administra.
failure-no-tls = El servidor { $server } no admite https. Usa la misma dirección con http:// delante.
failure-wrong-path = Algo responde en { $server }, pero el servidor del juego no está ahí. Revisa lo que sigue al host y al puerto.
failure-unreachable = Sin conexión con el servidor { $server }. Revisa la dirección, que el anfitrión tenga el juego abierto y que su firewall permita el puerto.
failure-no-multicast = Este PC no está en una red que permita conexiones directas y el servidor no retransmite. Conéctalo a una red.
failure-locked = El líder bloqueó la sala { $code }.
failure-removed = El líder te expulsó de la sala { $code }.
failure-other-version = En la sala { $code } usan otra versión del juego: protocolo { $detail }, y el tuyo es { $ours }. Debe actualizar quien tenga el número menor.
failure-no-route = La sala { $code } existe, pero no hay conexión directa con sus jugadores y el servidor no retransmite. Permite el juego en tu firewall (UDP), apaga la VPN o pide a quien administra el servidor que active la retransmisión.
failure-players-silent = La sala { $code } existe, pero sus jugadores no responden. Pídeles que pongan el juego en primer plano y revisen su conexión.
failure-no-webrtc = Este navegador no tiene WebRTC y el servidor no retransmite. Abre el enlace en un Chrome, Edge, Firefox o Safari actual.
failure-needs-tls = El servidor { $server } solo admite https. Usa su dirección con https:// delante.
failure-try-https = { $failure } Si el servidor tiene https, escribe https://{ $server }.
failure-bad-gateway = Algo responde en { $server }, pero el servidor del juego no está activo. Quizá el anfitrión cerró el juego: pídele otro enlace.
failure-only-own-rooms = Esta dirección lleva al juego de un amigo, que solo aloja sus propias salas, y { $code } no es una de ellas. Vuelve a abrir su enlace o revisa el código.
failure-server-full = El servidor { $server } no admite más salas. Inténtalo más tarde.

## Joining by a link

made-up-names = Nutria Panda Koala Tigre Mirlo Geco Llama Alce Conejo Tucán Orca Lémur
