-- A project's `disagreements` and `explain`.

local options = require "coincide.options"

---@class coincide.Project
local Project = require "coincide.project.class"

---@class coincide.DisagreementOptions: coincide.SelectingOptions
---@field kind? "missed"|"boundary"|"confusion" List only this kind
---@field limit? integer List at most so many; by default all, or for `explain` 10
---@field context? integer Characters of context on either side; 60 by default

---@class coincide.Disagreement
---@field id string The same in every run, for as long as the disagreement stands
---@field kind "missed"|"boundary"|"confusion"
---@field domain string Or the code, if it is in none
---@field document string
---@field round string?
---@field start integer? Absent for the whole of a document of unknown length
---@field stop integer? Also as `["end"]`
---@field weight number Its positions, summed over the pairs of coders who differ there
---@field codes table<string, string[]> By coder; an empty list where the coder left it uncoded
---@field text string?
---@field before string? The context, with "…" where it is cut
---@field after string?

---Every stretch on which two coders differ, the weightiest first.
---
---A stretch is a `confusion` where both coded it differently, a `boundary` slip where one coder's passage
---runs on past the other's, and `missed` where the other marked nothing of the passage. Each has an `id`
---that stays the same between runs, its `document`, `start`, `stop` and `text`, and `codes` by coder.
---```lua
---for _, stretch in ipairs(project:disagreements { domain = "topic", kind = "confusion", limit = 3 }) do
---    print(stretch.id, stretch.document, stretch.text)
---end
---```
---@param given coincide.DisagreementOptions?
---@return coincide.Rows
function Project:disagreements(given)
    local checked = options.check(require("coincide.explain.options").listing, given, "disagreements")
    return require("coincide.explain.analysis").disagreements(self, checked)
end

---@class coincide.Tally Positions, summed over pairs of coders
---@field coded number By at least one of the pair
---@field missed number
---@field boundary number
---@field confusion number
---@field disputed number The three kinds together
---@field disagreement number? Disputed as a share of coded
---@field [string] any

---@class coincide.Confusion Two codes, of which one coder chose one and another the other
---@field domain string? Absent for codes in no domain
---@field first string
---@field second string
---@field positions number
---@field share number Of the domain's confusion
---@field rate number Of the text given either code, the share on which another coder chose the other
---@field coder string The one most often involved
---@field chose_first number The positions on which that coder chose the first
---@field chose_second number
---@field measure string? `cu_alpha`; `Cu_alpha` where codes overlap; `alpha_binary` outside domains
---@field value number? The domain's, or else the two codes' weighted mean
---@field merged number? Its value if the two were one code: a result found after the fact
---@field merged_status string? Only the first ten pairs are tried

---@class coincide.Use A coder's use of a code
---@field coder string
---@field code string
---@field positions number
---@field passages integer
---@field others number The mean of the other readers' positions, in the same documents
---@field ratio number?
---@field habit "over"|"under"|nil Where the difference is beyond chance
---@field marked_alone number Missed positions that this coder marked
---@field passed_over number Missed positions that the other marked
---@field longer number Boundary positions that this coder marked
---@field shorter number Boundary positions that the other marked

---@class coincide.Diagnosis
---@field cause "confusion"|"boundary"|"missed"|"stacking"|"coder"|"document"
---@field cost number The agreement on coded text that it costs, as a share
---@field text string What was found
---@field advice string What to try
---@field domain string? Absent where it runs through the whole study
---@field codes string[]?
---@field coder string?
---@field document string?

---@class coincide.Explanation
---@field unit string What the positions are
---@field overview string The totals, in a sentence or two
---@field findings coincide.Rows Up to three coincide.Diagnosis, the costliest first
---@field total coincide.Tally
---@field summary coincide.Rows A tally for each `domain`, with its `alpha_binary`, `measure` and `value`
---@field confusions coincide.Rows Of coincide.Confusion, the largest first
---@field coders coincide.Rows A tally for each `coder`, the most at odds first
---@field usage coincide.Rows Of coincide.Use
---@field without coincide.Rows Result rows for all the coders, then without each
---@field documents coincide.Rows A tally for each `document`, the worst first
---@field passages coincide.Rows Of coincide.Disagreement: none overlaps another of its domain
---@field passage_count integer Listed or not
---@field disagreement_count integer How many rows `disagreements` has
---@field notes string[] What was left out

---Why the coders disagree: the three `findings` that matter most, and the tables behind them.
---
---The result also has the `summary` of each domain, the `confusions` between codes with what a merger would
---do, the `coders` with their `usage` of codes and the agreement `without` each, the `documents`, and the
---disputed `passages` that are most worth a meeting's time.
---```lua
---local explanation = project:explain { round = "pilot" }
---for _, finding in ipairs(explanation.findings) do
---    print(finding.text, finding.advice)
---end
---print(explanation.summary)
---```
---@param given coincide.DisagreementOptions?
---@return coincide.Explanation
function Project:explain(given)
    local checked = options.check(require("coincide.explain.options").listing, given, "explain")
    return require("coincide.explain.analysis").explain(self, checked)
end
