-- Text made safe for LaTeX, in a form that pdflatex can set with its standard fonts.

local display = require "coincide.core.display"
local tables = require "coincide.tables"

local latex = {}

local CHARACTER = "[\xC2-\xF4][\x80-\xBF]+"
local MAY_BREAK = "\1" -- a control, so never in safe text
local LIGATURES = { "--", "''", ",," }
local LAST_ABOVE = 0x314 -- later combining marks go below their letter
local LONGEST_WORD, LONGEST_LINE = 24, 1000

-- Besides the specials: what would join into a ligature, or be read as an argument of the `\\` before it.
local ESCAPES = {
    ["\\"] = [[\textbackslash{}]],
    ["^"] = [[\textasciicircum{}]],
    ["~"] = [[\textasciitilde{}]],
    ["<"] = [[\textless{}]],
    [">"] = [[\textgreater{}]],
    ["|"] = [[\textbar{}]],
    ['"'] = [[\textquotedbl{}]],
    ["`"] = [[\textasciigrave{}]],
    ["["] = "{[}",
    ["]"] = "{]}",
    ["*"] = "{*}",
    ["\n"] = [[\leavevmode\newline ]],
    [MAY_BREAK] = "\\allowbreak%\n{}",
}
for special in ("{}$&#%_"):gmatch "." do
    ESCAPES[special] = "\\" .. special
end
local escape_specials = display.escaper(ESCAPES)

local MATHS = [[
    α \alpha β \beta γ \gamma δ \delta ε \varepsilon ζ \zeta η \eta θ \theta ι \iota κ \kappa λ \lambda μ \mu
    ν \nu ξ \xi ο o π \pi ρ \rho ς \varsigma σ \sigma τ \tau υ \upsilon φ \varphi χ \chi ψ \psi ω \omega
    Γ \Gamma Δ \Delta Θ \Theta Λ \Lambda Ξ \Xi Π \Pi Σ \Sigma Υ \Upsilon Φ \Phi Ψ \Psi Ω \Omega
    Α \mathrm{A} Β \mathrm{B} Ε \mathrm{E} Ζ \mathrm{Z} Η \mathrm{H} Ι \mathrm{I} Κ \mathrm{K} Μ \mathrm{M}
    Ν \mathrm{N} Ο \mathrm{O} Ρ \mathrm{P} Τ \mathrm{T} Χ \mathrm{X}
    ≤ \leq ≥ \geq ≠ \neq ≈ \approx − - ∞ \infty ↔ \leftrightarrow ⇒ \Rightarrow ′ {}^\prime ✓ \surd ✕ \times
    ● \bullet ▲ \bigtriangleup ▼ \bigtriangledown ₀ {}_0 ₁ {}_1 ₂ {}_2
]]

---@type table<string, string>
local SYMBOLS = { ["\u{202F}"] = [[\,]], ["\u{2009}"] = [[\,]], ["\u{200B}"] = "", ["\u{FE0F}"] = "" }
SYMBOLS["\u{FFFD}"] = [[\fbox{?}]] -- lualatex stops at the character itself
for character, command in MATHS:gmatch "(%S+) (%S+)" do
    SYMBOLS[character] = [[\ensuremath{]] .. command .. "}"
end

-- stylua: ignore
local ACCENTS = {
    [0x300] = "`", [0x301] = "'", [0x302] = "^", [0x303] = "~", [0x304] = "=", [0x306] = "u", [0x307] = ".",
    [0x308] = '"', [0x30A] = "r", [0x30B] = "H", [0x30C] = "v", [0x323] = "d", [0x327] = "c", [0x328] = "k",
}

---TeX cannot break such a word by itself, nor read an endless line.
---@param word string
---@return string
local function with_breaks(word)
    return #word > LONGEST_WORD and table.concat(display.wrap(word, LONGEST_WORD // 2), MAY_BREAK) or word
end

---@param text string
---@return string
function latex.escape(text)
    text = display.safe(text)
    local is_ascii = utf8.len(text) == #text
    text = is_ascii and text or display.normalize(text, "composed")
    if #text > LONGEST_LINE or #text > LONGEST_WORD and select(2, display.extent { text }) > LONGEST_WORD then
        text = text:gsub("[^ \n]+", with_breaks)
    end
    text = escape_specials(text)
    if text:find("-", 1, true) then
        text = text:gsub("%f[^%s\0{}]%-(%d)", "$-$%1"):gsub("^%-(%d)", "$-$%1")
    end
    for _, pair in ipairs(LIGATURES) do
        while text:find(pair, 1, true) do
            text = text:gsub(pair:gsub(".", "%%%0"), pair:sub(1, 1) .. "{}" .. pair:sub(2))
        end
    end
    text = is_ascii and text or text:gsub(CHARACTER, SYMBOLS)
    return #text > LONGEST_LINE and text:gsub(" +", "\n") or text
end

---A letter with accents, built from its parts; failing that, its code point in brackets.
---@param character string
---@return string
local function stand_in(character)
    local base, marks = display.normalize(character, "decomposed"):match "^(.[\x80-\xBF]*)(.*)$"
    local built, below = base:match "^%a$", "%s"
    if SYMBOLS[base] and marks == "\u{301}" then
        return [[\ensuremath{\acute{]] .. SYMBOLS[base] .. "}}"
    end
    for _, mark in utf8.codes(marks) do
        -- TeX sets an accent above only on a bare letter, so marks below go around it.
        if ACCENTS[mark] and mark > LAST_ABOVE then
            below = ("\\%s{%s}"):format(ACCENTS[mark], below)
        else
            built = built == base and ACCENTS[mark] and ("\\%s{%s}"):format(ACCENTS[mark], base)
        end
    end
    return built and below:format(built)
        or ([[{\scriptsize[U+%04X]}\allowbreak{}]]):format(utf8.codepoint(character))
end

---Lines for the preamble. pdflatex stops at a character that it does not know, so each of those in the body
---is given a stand-in.
---@param body string
---@return string[]
function latex.stand_ins(body)
    local used = {}
    for character in body:gmatch(CHARACTER) do
        used[character] = true
    end
    local line = [[  \ifcsname u8:\detokenize{%s}\endcsname\else\DeclareUnicodeCharacter{%04X}{%s}\fi]]
    return tables.map(tables.sorted_keys(used), function(character)
        return line:format(character, utf8.codepoint(character), stand_in(character))
    end)
end

return latex
