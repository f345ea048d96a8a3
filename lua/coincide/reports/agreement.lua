-- The document of `agree`: the domains, the project, the rounds and the codes, for a reader.

local Sheet = require "coincide.agreement.sheet"
local lines = require "coincide.agreement.lines"
local numbers = require "coincide.numbers"
local options = require "coincide.options"
local requests = require "coincide.agreement.requests"
local words = require "coincide.words"
local write_intervals = require "coincide.agreement.interval_table"

---@class coincide.AgreementPage
---@field project coincide.Project
---@field given table<string, any> The options of `agree`, as the command line gives them
---@field report coincide.Document
---@field sheet coincide.Sheet
---@field columns coincide.MeasureColumn[]
---@field main coincide.MeasureColumn[] Those whose intervals are shown

local KEY = "α-binary: do coders mark the same text? cu-α: where two did, do they choose the same code? "
    .. "The last line has Cu-α, over all domains%s.%s n counts segments or items per coder."

---@param list coincide.Rows
---@param scope string
---@return coincide.Rows
local function of_scope(list, scope)
    return list:filter(function(line)
        return line.first.scope == scope
    end)
end

---@param page coincide.AgreementPage
---@return string
local function whole(page)
    return (page.given.domain or page.given.code) and "All selected" or "Project"
end

---@param page coincide.AgreementPage
---@param domains coincide.Rows
---@param total coincide.Line
local function write_key(page, domains, total)
    local overlapping, on_domains = domains:filter { overlaps = true }, total.by_measure.Cu_alpha_domains
    local others, alone = "", ""
    if #overlapping > 0 then
        local names = words.list(overlapping:column "label", 4)
        others = ("; so has each domain whose codes may overlap (%s)"):format(names)
    end
    if on_domains.value then
        alone = (" Cu-α on domains alone is %s."):format(numbers.coefficient(on_domains.value))
    end
    page.report:text(KEY:format(others, alone), { style = "dim" })
end

---@param page coincide.AgreementPage
---@param domains coincide.Rows
---@param total coincide.Line?
local function write_domains(page, domains, total)
    local shown = options.join(domains, { total })
    for _, line in ipairs(shown) do
        line.label = line.first.name or { text = whole(page), style = "strong" }
    end
    page.report:heading(#shown > 1 and "Agreement by domain" or "Agreement")
    page.sheet:side_by_side(shown, "Domain", page.columns)
    if total and #domains > 0 and not page.given.measure then
        write_key(page, domains, total)
    end
    write_intervals(page, shown, "Domain", 1)
    if #page.project.rounds > 1 and not page.given.round and #lines.filled(shown, page.main) > 0 then
        require "coincide.agreement.round_table"(page, shown)
    end
end

---@param page coincide.AgreementPage
---@param list coincide.Rows
local function write_totals(page, list)
    local codes = of_scope(list, "code")
    if #codes < #list then
        write_domains(page, of_scope(list, "domain"), of_scope(list, "project")[1])
    end
    if #codes > 0 then
        require "coincide.agreement.code_table"(page, codes)
    end
end

---A table for each subject, with a line for each group. Codes get one only where they were asked for.
---@param page coincide.AgreementPage
---@param list coincide.Rows
local function write_groups(page, list)
    local heading = words.capital(table.concat(page.given.by, ", "))
    local with_codes = page.given.code or page.given.scope or list[1].first.scope == "code"
    local shown = list:filter(function(line)
        return with_codes or line.first.scope ~= "code"
    end)
    for place, subject in ipairs(shown:group(lines.subject)) do
        local row = subject.rows[1].first
        for _, line in ipairs(subject.rows) do
            line.label = lines.group_label(line.first)
        end
        page.report:heading(row.name and words.capital(row.scope) .. " " .. row.name or whole(page))
        page.sheet:side_by_side(subject.rows, heading, page.columns)
        if place == 1 then
            write_intervals(page, subject.rows, heading, 2)
        end
    end
end

---Where one code or one domain is selected, the project's lines only repeat its own.
---@param list coincide.Rows
---@param given table<string, any>
---@return coincide.Rows
local function without_repeats(list, given)
    if given.measure or #(given.domain or {}) + #(given.code or {}) ~= 1 then
        return list
    end
    local own = list:filter(function(line)
        return line.first.scope ~= "project"
    end)
    return #own > 0 and own or list
end

---@param report coincide.Document
---@param project coincide.Project
---@param given table<string, any>
---@param results coincide.Rows
return function(report, project, given, results)
    report.title = project.name and "Inter-coder agreement: " .. project.name or "Inter-coder agreement"
    local selecting = options.pick(require("coincide.agreement.options").selecting, given)
    require("coincide.agreement.preface").write(report, project, selecting, results)
    if #results:filter { status = "no-overlap" } == #results then
        report:text("There is no agreement to measure. " .. results[1].note, { style = "warn" })
        return
    end
    local list = without_repeats(lines.gather(results, project), given)
    local named = given.measure and lines.named_columns(requests.measures(given.measure))
    local page = {
        project = project,
        given = given,
        report = report,
        sheet = Sheet.new(report),
        columns = named or lines.usual_columns(list, project),
        main = named or lines.judged_columns(list),
    }
    local write = given.by and write_groups or write_totals
    write(page, list)
    page.sheet:notes()
end
