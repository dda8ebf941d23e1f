import { mention, obey, report } from "./bridge.js";

/** @type {(name: string, text: string) => File} */
const csvFile = (name, text) => new File([text], name, { type: "text/csv" });

/** @param {ShareData} data */
function share(data) {
  navigator.share(data).catch((error) => error.name === "AbortError" || report("sendEnded", false));
}

export function serveSharing() {
  mention("ability", "canShare", "share" in navigator);
  mention("ability", "canShareFiles", !!navigator.canShare?.({ files: [csvFile("game.csv", "")] }));

  obey({
    /** @param {string} text */
    async copy(text) {
      const copied = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      report("sendEnded", !!copied);
    },

    /** @param {string} url */
    shareLink: (url) => share({ url }),

    /** @type {(name: string, text: string) => void} */
    shareFile: (name, text) => share({ files: [csvFile(name, text)] }),

    /** @type {(name: string, text: string) => void} */
    download(name, text) {
      // The address is never revoked: Safari reads it only after the user has answered its prompt.
      Object.assign(document.createElement("a"), {
        href: URL.createObjectURL(csvFile(name, text)),
        download: name,
      }).click();
    },
  });
}
