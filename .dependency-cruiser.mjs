// Which way imports may point in www/. docs/architecture.md gives the reasons.

/** A row may import those below it. Its own entries import only themselves. */
const LAYERS = [
  ["interlock\\.ts", "first-screen\\.ts"],
  ["element/", "offline/"],
  ["package/"],
  ["views/(?:index|portraits|presets)\\.ts"],
  ["views/(?!ui/)[^/]+/"],
  ["views/(?:tabs|typed)\\.ts"],
  ["views/(?:draft|family)\\.ts"],
  ["views/ui/"],
  ["document/"],
  ["parts/"],
  ["api/"],
  ["language/"],
];

/** The same within www/views/edges/: the loose files, the features, and the three layers. */
const EDGES = [["[^/]+\\.ts"], ["(?!model/|draw/|controls/)[^/]+/"], ["controls/"], ["draw/"], ["model/"]];

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

function downwards(root, rows) {
  const pathOf = (entries) => `^${root}(${entries.join("|")})`;
  return rows.flatMap((row, at) => [
    ...(at > 0 ? [forbid("not-upwards", { path: pathOf(row) }, { path: pathOf(rows.slice(0, at).flat()) })] : []),
    ...(row.every((entry) => entry.endsWith("/"))
      ? [forbid("not-sideways", { path: pathOf(row) }, { path: pathOf(row), pathNot: `^${root}$1` })]
      : []),
  ]);
}

export default {
  forbidden: [
    ...downwards("www/", LAYERS),
    ...downwards("www/views/edges/", EDGES),
    forbid("no-other-loose-file", {}, { path: "^www/views/edges/(?!(index|view|dialogs)\\.ts)[^/]+$" }),
    forbid(
      "model-without-lit",
      { path: "^www/views/edges/model/" },
      { path: ["node_modules/lit", "^www/views/(ui/(?!search|wording)|[^/]+$)"] },
    ),
    forbid(
      "drawing-without-elements",
      { path: "^www/views/edges/draw/" },
      { path: "^www/views/(ui/localized|[^/]+$)" },
    ),
  ],
  options: {
    parser: "swc",
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
