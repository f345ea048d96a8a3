---@meta coincide.core.explain

---@class coincide.Listing
---@field kind? string
---@field limit? integer All, if absent
---@field context? integer

---@class coincide.Disputes
---@field disputes coincide.Disagreement[] The heaviest first

---@class coincide.CodeTally
---@field code string
---@field short string
---@field domain string Its own name, if it is in none
---@field used number Each coder's positions, counted once for each other reader
---@field stacked number Confusion, other than one code for one, in which only one of the pair has this code
---@field uses coincide.Use[]

---@class coincide.Tallies: coincide.Disputes Only what was coded has a row
---@field disagreement_count integer
---@field passage_count integer
---@field unplaced boolean Some segments have no position in the unit
---@field summary coincide.Tally[]
---@field coders coincide.Tally[]
---@field documents coincide.Tally[]
---@field codes coincide.CodeTally[]
---@field confusions coincide.Confusion[] The largest first

---@alias coincide.Explainer<T> fun(p: coincide.ProjectHandle, s: coincide.Selection, l: coincide.Listing): T

---@class coincide.core.explain
---@field disputes coincide.Explainer<coincide.Disputes> Every disputed stretch
---@field analyse coincide.Explainer<coincide.Tallies> Disputes that overlap are folded into the heaviest
---@field pool coincide.Explainer<{ confusions: coincide.Confusion[] }> As if the codes were one domain
local explain = {}

return explain
