// Shows a chosen photo, and scales a big one down so that it is quick to send. The server checks it either way.

const SMALL_BYTES = 512 * 1024;
const LONGEST_SIDE = 1024;
const [input, portrait, problem] = ["upload", "portrait", "picture-problem"].map((id) => document.getElementById(id));

// A browser turns a photo upright as it draws it, and Safari can draw HEIC.
async function scaled(image, file) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(image, 0, 0, width, height);
  const type = /png|webp/.test(file.type) ? "image/png" : "image/jpeg"; // Those two may be transparent.
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, type, 0.9));
  const files = new DataTransfer();
  files.items.add(new File([blob], file.name, { type }));
  return files.files;
}

input.addEventListener("change", async () => {
  const [file] = input.files;
  problem.textContent = "";
  if (!file) return;
  try {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    await image.decode();
    const files = file.size > SMALL_BYTES || !input.accept.split(",").includes(file.type) ? await scaled(image, file) : null;
    if (input.files[0] !== file) return;
    if (files) input.files = files;
    Object.assign(portrait, { src: image.src, hidden: false });
  } catch {
    // The server says what is wrong with it, unless it is too large to be let in.
    if (input.files[0] !== file || file.size <= input.dataset.mostBytes) return;
    problem.textContent = `This picture is over ${input.dataset.mostBytes / 2 ** 20} MB. Choose a smaller one.`;
    input.value = "";
  }
});
