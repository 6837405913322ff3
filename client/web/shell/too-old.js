// Tells a browser older than those in .browserslistrc that it cannot play. This is no module, and
// is written in ES5, so that the oldest can run it.

(function () {
  /** @type {Record<string, string>} */
  var MESSAGES = {
    en: "This browser is too old for Wordrace. Update it, or use another device.",
    de: "Dieser Browser ist zu alt für Wordrace. Aktualisiere ihn oder nimm ein anderes Gerät.",
    es: "Este navegador es demasiado antiguo para Wordrace. Actualízalo o usa otro dispositivo.",
    fr: "Ce navigateur est trop ancien pour Wordrace. Mets-le à jour ou utilise un autre appareil.",
    ar: "هذا المتصفح قديم جدًا على Wordrace. حدِّثه أو استخدم جهازًا آخر.",
    uk: "Цей браузер застарий для Wordrace. Онови його або візьми інший пристрій.",
    tr: "Bu tarayıcı Wordrace için çok eski. Güncelle ya da başka bir cihaz kullan.",
    fa: "این مرورگر برای Wordrace خیلی قدیمی است. آن را به‌روز کن یا از دستگاه دیگری استفاده کن."
  };
  /** @type {Record<string, number>} */
  var OLDEST = { Safari: 15, Firefox: 115, Chrome: 100 };

  function isTooOld() {
    var named = /(Firefox|Chrome)\/(\d+)/.exec(navigator.userAgent);
    if (named && Number(named[2]) < OLDEST[named[1]]) return true;
    // Every browser on an iPhone is Safari inside, whatever its name. This came with version 15.
    return !(window.CSS && CSS.supports && CSS.supports("aspect-ratio", "1"));
  }

  function spokenLanguage() {
    var tags = navigator.languages || [navigator.language || ""];
    for (var index = 0; index < tags.length; index++) {
      var code = tags[index].split("-")[0];
      if (MESSAGES[code]) return code;
    }
    return "en";
  }

  if (!isTooOld()) return;
  var language = spokenLanguage();
  var notice = document.createElement("main");
  var message = notice.appendChild(document.createElement("h1"));
  var versions = notice.appendChild(document.createElement("p"));
  notice.className = "notice";
  message.textContent = MESSAGES[language];
  versions.dir = "ltr";
  versions.textContent = Object.keys(OLDEST)
    .map(function (name) {
      return name + " " + OLDEST[name] + "+";
    })
    .join(" · ");
  document.documentElement.lang = language;
  document.documentElement.dir = language === "ar" || language === "fa" ? "rtl" : "ltr";
  document.body.replaceChild(notice, /** @type {Node} */ (document.getElementById("page")));
})();
