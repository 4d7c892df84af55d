// What the page itself says. Some of it is needed before the game, and its own texts, have come.

const TEXTS = {
  en: {
    fetching: "Fetching the game…",
    loading: "Getting ready…",
    noWebGl: "Bocage needs WebGL 2, and this browser offers none. Turn on its hardware acceleration, or try another.",
    notFetched: "The game could not be fetched. It must be opened from a web server, and not as a file.",
    badLink: "This link names nothing that can be played.",
    failed: "The game has stopped. Your saves are safe, and there is one from the start of this turn.",
    lost: "The browser has taken the picture away for a moment. The game goes on when it is back.",
    restart: "Go to the main menu",
    full: "The browser's storage is full. New saves last only while this tab is open: delete old ones, or click here to export.",
    blocked: "The browser lets this page store nothing. Saves last only while this tab is open: click here to export them.",
    files: "Export and import",
    filesHelp: "Saves and settings are kept in this browser alone. The same files work in the desktop game.",
    fullScreen: "Full screen",
    export: "Export",
    import: "Import:",
    close: "Close",
    tooLarge: "The file is too large to be a save.",
    save: "It is now under Load.",
    campaign: "It is now under Campaign.",
    settings: "They take effect when the page is reloaded.",
    records: "They take effect when the page is reloaded.",
  },
  es: {
    fetching: "Descargando el juego…",
    loading: "Preparando…",
    noWebGl: "Bocage necesita WebGL 2 y este navegador no lo ofrece. Activa su aceleración por hardware o prueba con otro.",
    notFetched: "No se pudo descargar el juego. Hay que abrirlo desde un servidor web, no como archivo.",
    badLink: "Este enlace no indica nada que se pueda jugar.",
    failed: "El juego se ha detenido. Tus partidas están a salvo, y hay una del principio de este turno.",
    lost: "El navegador ha retirado la imagen un momento. El juego seguirá cuando vuelva.",
    restart: "Ir al menú principal",
    full: "El almacenamiento del navegador está lleno. Las partidas nuevas solo duran mientras esta pestaña siga abierta: borra las antiguas o pulsa aquí para exportar.",
    blocked: "El navegador no deja que esta página guarde nada. Las partidas solo duran mientras esta pestaña siga abierta: pulsa aquí para exportarlas.",
    files: "Exportar e importar",
    filesHelp: "Las partidas y los ajustes se guardan solo en este navegador. Los mismos archivos sirven en el juego de escritorio.",
    fullScreen: "Pantalla completa",
    export: "Exportar",
    import: "Importar:",
    close: "Cerrar",
    tooLarge: "El archivo es demasiado grande para ser una partida.",
    save: "Ya está en Cargar.",
    campaign: "Ya está en Campaña.",
    settings: "Se aplicarán al recargar la página.",
    records: "Se aplicarán al recargar la página.",
  },
};

export function say(id) {
  return TEXTS[document.documentElement.lang][id];
}

export function speak(language) {
  document.documentElement.lang = language.startsWith("es") ? "es" : "en";
  document.querySelectorAll("[data-text]").forEach((it) => (it.textContent = say(it.dataset.text)));
}
