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

---@class coincide.Ratings
local Ratings = {}

---A chance-corrected agreement that stays high when one value is very common.
---
---Source: Gwet, 2008.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:ac1())
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:ac1(how) end

---AC1 with weights, which give near misses partial credit.
---
---Source: Gwet, 2014.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:ac2 { level = "ordinal" })
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:ac2(how) end

---One less the ratio of observed to expected disagreement, for any level, any
---number of coders and any missing ratings.
---
---Source: Krippendorff, 2004.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:alpha())
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:alpha(how) end

---Agreement beyond what picking values at random would give; it depends on the
---scale's size.
---
---Source: Brennan and Prediger, 1981.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:brennan_prediger())
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:brennan_prediger(how) end

---Two coders' agreement beyond what their own habits would give, on the items
---that both rated. With weights it is weighted kappa.
---
---Source: Cohen, 1960, 1968.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:cohen())
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:cohen(how) end

---Cohen's kappa for any number of coders: chance comes from each coder's own
---habits.
---
---Source: Conger, 1980.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:conger())
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:conger(how) end

---Scott's pi for any number of coders, who may differ from item to item.
---
---Source: Fleiss, 1971.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:fleiss())
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:fleiss(how) end

---The reliability of one coder's rating, where each item may have had other
---coders.
---
---Source: Shrout and Fleiss, 1979.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:icc_1_1 { level = "interval" })
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:icc_1_1(how) end

---The reliability of the mean of the coders' ratings, where each item may have
---had other coders.
---
---Source: Shrout and Fleiss, 1979.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:icc_1_k { level = "interval" })
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:icc_1_k(how) end

---The reliability of one coder's rating, where the coders are a sample and their
---leniency counts as error.
---
---Source: Shrout and Fleiss, 1979.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:icc_2_1 { level = "interval" })
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:icc_2_1(how) end

---The reliability of the mean of the coders' ratings, where the coders are a
---sample and their leniency counts as error.
---
---Source: Shrout and Fleiss, 1979.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:icc_2_k { level = "interval" })
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:icc_2_k(how) end

---The reliability of one coder's rating, where only these coders matter and their
---leniency is ignored.
---
---Source: Shrout and Fleiss, 1979.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:icc_3_1 { level = "interval" })
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:icc_3_1(how) end

---The reliability of the mean of the coders' ratings, where only these coders
---matter and their leniency is ignored.
---
---Source: Shrout and Fleiss, 1979.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:icc_3_k { level = "interval" })
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:icc_3_k(how) end

---For sets of labels: the share of two coders' labels that both gave, averaged
---over items.
---
---Source: Jaccard, 1912.
---```lua
---local ratings = coincide.ratings { ana = { { "a", "b" }, { "b" } }, ben = { { "a" }, { "b" } } }
---print(ratings:jaccard { level = "set" })
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:jaccard(how) end

---How alike the coders rank the items, from 0 to 1, allowing for ties. A harsh
---and a lenient coder can rank alike.
---
---Source: Kendall and Babington Smith, 1939.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:kendall_w { level = "ordinal" })
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:kendall_w(how) end

---Jaccard's share, cut to two thirds where one set lies within the other, and to
---a third where they only overlap.
---
---Source: Passonneau, 2006.
---```lua
---local ratings = coincide.ratings { ana = { { "a", "b" }, { "b" } }, ben = { { "a" }, { "b" } } }
---print(ratings:masi { level = "set" })
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:masi(how) end

---The share of pairs of ratings that agree, averaged over items. It does not
---allow for chance.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:percent())
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:percent(how) end

---Two coders' agreement beyond what their pooled use of the values would give.
---
---Source: Scott, 1955.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 } }
---print(ratings:scott())
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Result
function Ratings:scott(how) end
