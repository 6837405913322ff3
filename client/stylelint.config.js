// Only holds web/ to .browserslistrc. Biome checks everything else.

/** A browser that lacks one of these skips it, and the page works as well. */
const NICETIES = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "accent-color",
  "appearance",
  "contain",
  "field-sizing",
  "forced-color-adjust",
  "outline", // listed only because it once ignored rounded corners
  "overscroll-behavior",
  "print-color-adjust",
  "resize",
  "text-wrap",
  "user-select",
];

// The plugin needs tslib without saying so, which is why package.json lists it.
export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: NICETIES.map((name) => `properties.${name}`) } },
    ],
    // What that plugin does not look for
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "max-nesting-depth": 0,
    "declaration-property-value-disallowed-list": {
      "/^overflow/": [/^clip/],
      "/^grid/": [/subgrid/],
      content: [/" \/ "/],
      "/^(transition|will-change)/": [/\b(translate|rotate|scale)\b/],
    },
  },
};
