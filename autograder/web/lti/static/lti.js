// Every page works without this, at the cost of a click or a wait.

document.querySelector("form[data-send-at-once]")?.submit();

if (document.querySelector("[data-registered]")) {
  (window.opener || window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
}

const file = document.querySelector("input[data-max-bytes]");
file?.addEventListener("change", () => {
  const tooLarge = file.files[0]?.size > Number(file.dataset.maxBytes);
  file.setCustomValidity(tooLarge ? file.dataset.tooLarge : "");
  file.reportValidity();
});
