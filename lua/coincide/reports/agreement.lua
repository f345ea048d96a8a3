-- The document of `agree`: the domains, the project, the rounds and the codes, for a reader.

local Sheet = require "coincide.agreement.sheet"
local lines = require "coincide.agreement.lines"
local numbers = require "coincide.numbers"
local options = require "coincide.options"
local requests = require "coincide.agreement.requests"
local tables = require "coincide.tables"
local words = require "coincide.words"

local MOST_CODES = 25

---@class coincide.AgreementPage
---@field project coincide.Project
---@field given coincide.AgreeOptions
---@field report coincide.Document
---@field sheet coincide.Sheet
---@field columns coincide.MeasureColumn[]
---@field main coincide.MeasureColumn[] Those whose intervals are shown

---@param page coincide.AgreementPage
---@return string
local function whole(page)
    return (page.given.domain or page.given.code) and "All selected" or "Project"
end

---The domains' lines, then the project's.
---@param page coincide.AgreementPage
---@param list coincide.Line[]
---@return coincide.Line[]
local function domain_lines(page, list)
    local domains, total = {}, nil
    for _, line in ipairs(list) do
        line.label = line.first.name or { text = whole(page), style = "strong" }
        domains[#domains + 1] = line.first.scope == "domain" and line or nil
        total = line.first.scope == "project" and line or total
    end
    domains[#domains + 1] = total
    return domains
end

---@param page coincide.AgreementPage
---@param list coincide.Line[]
local function write_key(page, list)
    local total, overlapping = list[#list].by_measure, {}
    for _, line in ipairs(list) do
        overlapping[#overlapping + 1] = line.overlaps and line.first.name or nil
    end
    local key = "α-binary: do coders mark the same text? cu-α: where two did, do they choose the same code? "
        .. "The last line has Cu-α, over all domains"
    if overlapping[1] then
        key = ("%s; so has each domain whose codes may overlap (%s)"):format(key, words.list(overlapping, 4))
    end
    if (total.Cu_alpha_domains or {}).value then
        key = ("%s. Cu-α on domains alone is %s"):format(
            key,
            numbers.coefficient(total.Cu_alpha_domains.value)
        )
    end
    page.report:text(key .. ". n counts segments or items per coder.", { style = "dim" })
end

---How the intervals were found, and what the verdicts mean.
---@param list coincide.Line[]
---@param columns coincide.MeasureColumn[]
---@return string? method
---@return string[] scales
local function methods_of(list, columns)
    local known, method, scales = require "coincide.scales", nil, {}
    for _, column in ipairs(columns) do
        for _, line in ipairs(list) do
            local row = lines.row(line, column) or {}
            -- The number of passages differs from row to row.
            method = row.interval and row.interval:gsub("[%d,]+ passages", "passages") or method
            scales[#scales + 1] = row.scale and known.find(row.scale)
        end
    end
    return method,
        tables.map(options.join(scales), function(scale)
            return ("Verdicts after %s: %s."):format(scale.citation, known.describe(scale))
        end)
end

---@param page coincide.AgreementPage
---@param list coincide.Line[]
---@param heading string The title of the labels
---@param level integer
local function write_intervals(page, list, heading, level)
    local columns = lines.filled(list, page.main, "value")
    local method, key = methods_of(list, columns)
    if method or key[1] then
        local intervals = method and ("%g%% intervals"):format(page.given.confidence * 100)
        page.report:heading(
            intervals and intervals .. (key[1] and " and verdicts" or "") or "Verdicts",
            level
        )
        page.sheet:intervals(list, heading, columns)
        table.insert(key, 1, method and ("Intervals: %s."):format(method) or "No intervals.")
        page.report:text(table.concat(key, " "), { style = "dim" })
    end
end

---@param page coincide.AgreementPage
---@param totals coincide.Line[]
local function write_rounds(page, totals)
    local project, names = page.project, {}
    for _, column in ipairs(page.main) do
        table.move(column.measures, 1, #column.measures, #names + 1, names)
    end
    local asked = { measure = names, by = "round", scope = { "project", "domain" }, interval = "none" }
    local found = {}
    for _, line in ipairs(lines.gather(project:agree(options.with(page.given, asked)), project)) do
        found[line.first.round] = found[line.first.round] or {}
        found[line.first.round][line.first.name or totals] = line
    end
    local list, columns = {}, { { key = "label", title = "Domain" }, { key = "measure", title = "Measure" } }
    for _, total in ipairs(totals) do
        for place, column in ipairs(lines.filled({ total }, page.main)) do
            local row = { label = place == 1 and total.label or "", measure = lines.title(total, column) }
            for i, round in ipairs(project.rounds) do
                row[i] = lines.value_cell(lines.row(found[round][total.first.name or totals], column))
            end
            row.total, list[#list + 1] = lines.value_cell(lines.row(total, column)), row
        end
    end
    for i, round in ipairs(project.rounds) do
        columns[#columns + 1] = { key = i, title = round, align = "right" }
    end
    columns[#columns + 1] = { key = "total", title = "Total", align = "right" }
    page.report:heading "By round"
    page.report:table(list, columns)
end

---The lines from the lowest value up, with those that have none last. Where not all can be shown, codes too
---rare to judge make room for the others.
---@param codes coincide.Line[]
---@param column coincide.MeasureColumn
---@param most integer
---@return coincide.Line[]
local function weakest(codes, column, most)
    local rank = {}
    for place, line in ipairs(codes) do
        local row = lines.row(line, column) or {}
        local rare = #codes > most and row.verdict == "too-few"
        rank[line] = { not row.value and 3 or rare and 2 or 1, row.value or 0, place }
    end
    table.sort(codes, function(a, b)
        local i = rank[a][1] ~= rank[b][1] and 1 or rank[a][2] ~= rank[b][2] and 2 or 3
        return rank[a][i] < rank[b][i]
    end)
    return table.move(codes, 1, math.min(#codes, most), 1, {})
end

---@param page coincide.AgreementPage
---@param codes coincide.Line[]
local function write_code_table(page, codes)
    local main = lines.filled(codes, page.main, "value")[1]
        or table.remove(lines.filled(codes, page.columns, "value"))
    local shown = weakest(codes, main or page.columns[1], page.given.scope and #codes or MOST_CODES)
    local columns = { Sheet.COUNT }
    for place, column in ipairs(lines.filled(codes, page.columns)) do
        -- A code's name needs the room of the first share, which says much the same as Holsti's index.
        if column ~= main and (place > 1 or page.given.measure) then
            columns[#columns + 1] = page.sheet:column(column, lines.value_cell)
        end
    end
    if main then
        local value, verdict = page.sheet:interval_columns(main)
        table.move({ value, verdict }, 1, 2, #columns + 1, columns)
    end
    page.sheet:table(shown, "Code", columns)
    if #shown < #codes then
        page.report:text(
            ("And %s; --scope code lists all."):format(words.count(#codes - #shown, "more code"))
        )
    end
end

---@param page coincide.AgreementPage
---@param list coincide.Line[]
local function write_codes(page, list)
    local codes, unused = {}, {}
    for _, line in ipairs(list) do
        if line.first.scope == "code" and line.first.status == "unused" then
            unused[#unused + 1] = line.first.name
        elseif line.first.scope == "code" then
            line.label, codes[#codes + 1] = lines.code_label(line.first.name, page.report.format), line
        end
    end
    if codes[1] or unused[1] then
        page.report:heading "Codes, weakest first"
    end
    if codes[1] then
        write_code_table(page, codes)
    end
    if unused[1] then
        page.report:text(("Not used in the documents compared: %s."):format(words.list(unused, 12)))
    end
end

---@param page coincide.AgreementPage
---@param list coincide.Line[]
local function write_totals(page, list)
    local domains = domain_lines(page, list)
    if domains[1] then
        page.report:heading(#domains > 1 and "Agreement by domain" or "Agreement")
        page.sheet:side_by_side(domains, "Domain", page.columns)
        if not page.given.measure and #domains > 1 and domains[#domains].first.scope == "project" then
            write_key(page, domains)
        end
        write_intervals(page, domains, "Domain", 1)
        if #page.project.rounds > 1 and not page.given.round and lines.filled(domains, page.main)[1] then
            write_rounds(page, domains)
        end
    end
    write_codes(page, list)
end

---A table for each subject, with a line for each group. Codes get one only where they were asked for.
---@param page coincide.AgreementPage
---@param list coincide.Line[]
local function write_groups(page, list)
    local subjects, heading = {}, words.capital(table.concat(page.given.by --[[@as string[] ]], ", "))
    local with_codes = page.given.code or page.given.scope or list[1].first.scope == "code"
    for _, line in ipairs(list) do
        local row, key = line.first, line.first.scope .. (line.first.name or "")
        if not subjects[key] and (row.scope ~= "code" or with_codes) then
            subjects[key] =
                { title = row.name and words.capital(row.scope) .. " " .. row.name or whole(page) }
            subjects[#subjects + 1] = subjects[key]
        end
        if subjects[key] then
            line.label = lines.group_label(row)
            table.insert(subjects[key], line)
        end
    end
    for place, subject in ipairs(subjects) do
        page.report:heading(subject.title)
        page.sheet:side_by_side(subject, heading, page.columns)
        if place == 1 then
            write_intervals(page, subject, heading, 2)
        end
    end
end

---Where one code or one domain is selected, the project's lines only repeat its own.
---@param list coincide.Line[]
---@param given coincide.AgreeOptions
---@return coincide.Line[]
local function without_repeats(list, given)
    local kept = {}
    for _, line in
        ipairs(#(given.domain or {}) + #(given.code or {}) == 1 and not given.measure and list or {})
    do
        kept[#kept + 1] = line.first.scope ~= "project" and line or nil
    end
    return kept[1] and kept or list
end

---@param results coincide.Result[]
---@return boolean
local function nothing_compared(results)
    for _, row in ipairs(results) do
        if row.status ~= "no-overlap" then
            return false
        end
    end
    return true
end

---@param report coincide.Document
---@param project coincide.Project
---@param given coincide.AgreeOptions As the command line gives them
---@param results coincide.Result[]
return function(report, project, given, results)
    report.title = project.name and "Inter-coder agreement: " .. project.name or "Inter-coder agreement"
    local selecting = options.pick(require("coincide.agreement.options").selecting, given)
    require("coincide.agreement.preface").write(report, project, selecting, results)
    if nothing_compared(results) then
        report:text("There is no agreement to measure. " .. results[1].note, { style = "warn" })
        return
    end
    local list = without_repeats(lines.gather(results, project), given)
    local named = given.measure and lines.named_columns(requests.measures(given.measure --[[@as string[] ]]))
    local columns = named or lines.usual_columns(list, project)
    local page =
        { project = project, given = given, report = report, sheet = Sheet.new(report), columns = columns }
    page.main = named or lines.judged_columns(list)
    local write = given.by and write_groups or write_totals
    write(page, list)
    page.sheet:notes()
end
