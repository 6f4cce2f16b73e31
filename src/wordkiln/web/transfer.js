// Text on its way out of the page or into it: the share sheet, the clipboard and files.

/**
 * @param {string} text
 * @param {Send} send
 */
export async function share(text, send) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    send({ type: "shared", copied: true });
  } catch {
    send({ type: "shared", copied: false, text });
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Asks for a file. One that is too large or unreadable arrives as no text.
 * @param {number} largest in bytes
 * @param {(text: string) => void} receive
 */
export function pick(largest, receive) {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = ".json,application/json";
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) receive(file.size > largest ? "" : await file.text().catch(() => ""));
  };
  input.click();
}
