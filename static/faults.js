// Goes to the box that a fault names. A plain link would leave its fragment in the address, and the next refusal
// would then open at that box instead of at the faults.

document.getElementById("faults").addEventListener("click", (event) => {
  const box = document.getElementById(event.target.closest("a")?.hash.slice(1));
  if (!box) return;
  event.preventDefault();
  for (let fold = box.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  box.focus({ preventScroll: true });
  box.scrollIntoView({ block: "center" });
});
