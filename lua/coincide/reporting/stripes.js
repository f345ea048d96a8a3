// The filters hide the marks that do not match, and put away the documents in which none does.
for (const stripes of document.querySelectorAll(".stripes")) {
  const form = stripes.querySelector("form");
  const articles = [...stripes.querySelectorAll("article")];
  const filter = () => {
    const chosen = [...form.querySelectorAll("select")].filter((select) => select.value);
    const matches = (mark) => chosen.every(({ name, value }) => mark.dataset[name].split(" ").includes(value));
    let segments = 0;
    for (const article of articles) {
      for (const mark of article.querySelectorAll("i")) mark.classList.toggle("off", !matches(mark));
      segments += article.querySelectorAll(".segment:not(.off)").length;
      article.hidden = chosen.length > 0 && !article.querySelector("i:not(.off)");
    }
    const count = (number, thing) => `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;
    const shown = articles.filter((article) => !article.hidden).length;
    form.querySelector("output").value = `${count(segments, "segment")} in ${count(shown, "document")}`;
  };
  form.addEventListener("change", filter);
  form.hidden = false;
  filter();
}
