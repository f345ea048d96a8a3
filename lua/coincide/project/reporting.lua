-- The parts of a reliability report that a script would not want to write for itself.

local options = require "coincide.options"
local projects = require "coincide.model.projects"

---@class coincide.Project
local Project = require "coincide.project.class"

---@class coincide.OverviewOptions: coincide.MeasureOptions
---@field measure? string|string[] These measures, in place of those that suit the project

---@param project coincide.Project
---@param given table?
---@param method string
---@return table<string, any>
local function check_measuring(project, given, method)
    projects.handle(project, method)
    return options.check(require("coincide.reporting.options").measuring, given, method)
end

---The measures that suit the project, each as the answer to one question.
---
---The result has `questions` (each with its `title`, what it `asks`, its `rows` and the `thresholds` of its
---scale), all their `results` with the `notes` on them and a `conclusion`, a `table` of them side by side,
---and what was `analysed`, which `describe(report)` puts into words.
---```lua
---local overview = project:overview()
---for _, question in ipairs(overview.questions) do
---    report:chart { kind = "intervals", rows = question.rows, caption = question.asks }
---end
---report:table(overview.table.rows, overview.table.columns)
---```
---@param given coincide.OverviewOptions?
---@return coincide.Overview
function Project:overview(given)
    return require("coincide.reporting.overview").of(self, check_measuring(self, given, "overview"))
end

---Each round's agreement, and its change since the round before, with an interval for the change.
---
---The rows are those of `agree { by = "round" }` for the project and its domains. From the second round on
---they also have `since`, `change`, `change_low`, `change_high` and `shared`, the number of documents that
---both rounds coded. The interval allows for those: the same documents give related values.
---```lua
---local trend = project:trend { measure = "cu_alpha" }:filter "since"
---report:table(trend, { "name", "since", "round", "change", "change_low", "change_high" })
---```
---@param given coincide.OverviewOptions? The measures are α-binary and cu-α by default
---@return coincide.Rows
function Project:trend(given)
    return require "coincide.reporting.trend"(self, check_measuring(self, given, "trend"))
end

---@class coincide.ConfusionOptions: coincide.SelectingOptions
---@field limit? integer Keep only so many codes, the most confused

---The confusion matrix of the selected codes, in shares.
---
---Of the text on which one coder chose just the code of a row and another coder chose any, a cell is the
---share on which that was just the column's. Codes go by their short names if they are all in one domain.
---```lua
---report:chart { kind = "heatmap", matrix = project:confusions { domain = "topic" }, format = "percent" }
---```
---@param given coincide.ConfusionOptions?
---@return coincide.Matrix
function Project:confusions(given)
    projects.handle(self, "confusions")
    local checked = options.check(require("coincide.reporting.options").confusions, given, "confusions")
    return require "coincide.reporting.confusions"(self, checked)
end

---The methods paragraph and table for a paper. What the program cannot know is a gap marked `[TO ADD: ...]`.
---
---The result has the `paragraph`, the `table` (`rows`, `columns` and `caption`), the `references`, and the
---`inputs` with their checksums. Only `inputs` names a file, and nothing names a coder or a document.
---```lua
---local methods = project:methods { round = "final" }
---report:text(methods.paragraph, { style = "draft" })
---report:table(methods.table.rows, methods.table.columns, { caption = methods.table.caption })
---report:list(methods.references)
---```
---@param given? coincide.OverviewOptions|coincide.Overview Options, or an overview that is already at hand
---@return coincide.Methods
function Project:methods(given)
    local overview = require "coincide.reporting.overview"
    local found = overview.is(given) and given or overview.of(self, check_measuring(self, given, "methods"))
    return require "coincide.reporting.methods"(self, found --[[@as coincide.Overview]])
end

---The project under pseudonyms: Coder A, Document 1. A code, domain or round that is named after a coder or a
---document gets a number too. Texts and definitions are kept as they are, so do not quote them.
---```lua
---local anonymous, only = project:anonymous { coders = { "ana", "chen" } }
---print(anonymous:holsti(only), table.concat(only.coders, ", "))
---```
---@param given table<string, any>? Options for other methods, which may hold real names
---@return coincide.Project
---@return table<string, any> given The same options under the pseudonyms
function Project:anonymous(given)
    projects.handle(self, "anonymous")
    return require "coincide.reporting.anonymity"(self, given)
end

---@class coincide.StripesOptions: coincide.SelectingOptions
---@field text? boolean Show the documents' whole text beside the stripes
---@field first? string[] The documents to put first
---@field limit? integer The most segments to draw; 5,000 by default

---Each document with the coders' segments as stripes side by side, for `report:html`. The reader can filter
---them by code, coder and kind of disagreement. They hold no document text unless `text` is set.
---```lua
---report:html(project:stripes { document = "i2", text = true })
---```
---@param given coincide.StripesOptions?
---@return coincide.HtmlOptions
function Project:stripes(given)
    projects.handle(self, "stripes")
    local checked = options.check(require("coincide.reporting.options").stripes, given, "stripes")
    return require "coincide.reporting.stripes"(self, checked)
end
