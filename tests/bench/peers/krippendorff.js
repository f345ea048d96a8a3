// Nominal alpha of a wide table without gaps, by npm's krippendorff.
const { readFileSync } = require("fs");
const { alpha } = require("krippendorff");

const lines = readFileSync(process.argv[2], "utf8").trim().split("\n");
const [coders, ...items] = lines.map((line) => line.split(",").slice(1));
console.log(alpha(coders.map((_, coder) => items.map((item) => item[coder]))));
