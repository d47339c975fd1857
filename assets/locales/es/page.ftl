## What the page says while the game loads, or when it cannot run. Use plain text and $value only.

page-loading = Cargando…
page-reload = Recargar
page-details = Detalles del error
page-missing = Este navegador no tiene { $value } y el juego lo necesita. Actívalo o abre el enlace en un Chrome, Edge, Firefox o Safari actual.
page-missing-in-app = El navegador de esta app no tiene { $value } y el juego lo necesita. Abre el enlace fuera de la app: toca ··· y elige “Abrir en el navegador”.
page-missing-on-ios = Este dispositivo no tiene { $value }, que el juego necesita. Actualízalo a iOS 15 o posterior, o desactiva el modo de aislamiento para este sitio.
page-crash-at-start = El juego no pudo iniciarse. Necesita Chrome 85, iOS 15 o posterior: prueba a actualizar el navegador o el sistema.
page-download = No se pudo cargar el juego. Revisa la conexión y que el anfitrión lo tenga abierto.
page-elsewhere = El juego sigue en otra pestaña. Puedes cerrar esta.
page-crash = El juego se detuvo por un error. Recarga para volver a tu puesto.
