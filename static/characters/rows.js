// Adds a weapon or a power, by copying its list's blank row.

for (const list of document.querySelectorAll("[data-rows]")) {
  const blank = list.querySelector(":scope > fieldset");
  const total = blank.form.elements[`${list.dataset.rows}-TOTAL_FORMS`];
  // A browser may restore the count on a reload, without the rows that were added.
  total.value = list.querySelectorAll(":scope > .row").length;
  list.querySelector(":scope > button").addEventListener("click", () => {
    blank.insertAdjacentHTML("beforebegin", blank.innerHTML.replaceAll("__prefix__", total.value++));
    blank.previousElementSibling.querySelector("[type=text]").focus();
  });
}
