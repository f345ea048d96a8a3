---@meta
-- `make docs` generates this from the tables of measures.
-- luacheck: no unused

---@class coincide.Project
local Project = {}

---Krippendorff's alpha for whether the coders mark the same text, whichever code
---they give it.
---
---Source: Krippendorff et al., 2016.
---```lua
---print(project:alpha_binary { domain = "emotion" })
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:alpha_binary(how) end

---Krippendorff's alpha for choosing the same set of codes, on text that two
---coders coded.
---
---Source: Krippendorff, 2019.
---```lua
---print(project:Cu_alpha { round = "final" })
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:Cu_alpha(how) end

---Krippendorff's alpha for choosing the same code of a domain, on text that two
---coders coded.
---
---Source: Krippendorff et al., 2016.
---```lua
---print(project:cu_alpha { domain = "emotion" }.value)
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:cu_alpha(how) end

---Cu-α with each code replaced by its domain: do the coders agree on which
---domains apply?
---
---Source: Krippendorff, 2019.
---```lua
---print(project:Cu_alpha_domains())
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:Cu_alpha_domains(how) end

---The share of coding decisions that the other coder made too: 2M / (N1 + N2).
---
---Source: Holsti, 1969.
---```lua
---print(project:holsti { code = "worry", coders = { "ana", "ben" } })
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:holsti(how) end

---Cohen's kappa for one code, pooled over the pairs where there are more than two
---coders.
---
---Source: Cohen, 1960.
---```lua
---print(project:kappa { code = "worry", unit = "paragraph" })
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:kappa(how) end

---cu-α for one code against the rest of its domain, which names the code at
---fault.
---
---Source: Krippendorff et al., 2016.
---```lua
---print(project:ku_alpha { code = "worry" })
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:ku_alpha(how) end

---The share of positions on which two coders did the same, leaving it uncoded
---included.
---
---Source: Holsti, 1969.
---```lua
---print(project:percent { domain = "emotion", unit = "paragraph" })
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:percent(how) end

---The share of agreement among the positions that at least one of two coders
---coded.
---
---Source: Holsti, 1969.
---```lua
---print(project:percent_coded { domain = "emotion" })
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:percent_coded(how) end

---Dedoose's pooled kappa: observed and chance agreement are each averaged over
---the codes.
---
---Source: De Vries et al., 2008.
---```lua
---print(project:pooled_kappa { coders = { "ana", "ben" } })
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:pooled_kappa(how) end

---The share of segments that the other coder has too, exactly or to within
---`overlap`.
---
---Source: Hripcsak & Rothschild, 2005.
---```lua
---print(project:span_f1 { overlap = 0.9 })
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:span_f1(how) end

---Krippendorff's alpha for marking the same text and giving it the same code, as
---one number.
---
---Source: Krippendorff et al., 2016.
---```lua
---print(project:u_alpha { domain = "emotion" })
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:u_alpha(how) end

---Krippendorff's 2004 alpha for unitizing, as in DKPro and INCEpTION.
---
---Source: Krippendorff, 2004.
---```lua
---print(project:unitizing_alpha { code = "worry" })
---```
---@param how coincide.MeasureOptions?
---@return coincide.Result
function Project:unitizing_alpha(how) end
