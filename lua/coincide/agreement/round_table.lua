-- The table of `agree` that sets each round beside the total.

local lines = require "coincide.agreement.lines"
local options = require "coincide.options"

---A function that finds a total's line in one round.
---@param page coincide.AgreementPage
---@return fun(total: coincide.Line, round: string): coincide.Line
local function measure_rounds(page)
    local names, found = {}, {}
    for _, column in ipairs(page.main) do
        names = options.join(names, column.measures)
    end
    local asked = { measure = names, by = "round", scope = { "project", "domain" }, interval = "none" }
    local results = page.project:agree(options.with(page.given, asked))
    for _, line in ipairs(lines.gather(results, page.project)) do
        found[lines.subject(line) .. "\0" .. line.first.round] = line
    end
    return function(total, round)
        return found[lines.subject(total) .. "\0" .. round]
    end
end

---@param rounds string[]
---@return coincide.Column[]
local function columns_of(rounds)
    local columns = { { key = "label", title = "Domain" }, { key = "measure", title = "Measure" } }
    for i, round in ipairs(rounds) do
        columns[#columns + 1] = { key = i, title = round, align = "right" }
    end
    columns[#columns + 1] = { key = "total", title = "Total", align = "right" }
    return columns
end

---@param page coincide.AgreementPage
---@param totals coincide.Line[]
return function(page, totals)
    local rounds, in_round, list = page.project.rounds, measure_rounds(page), {}
    for _, total in ipairs(totals) do
        for place, column in ipairs(lines.filled({ total }, page.main)) do
            local row = {
                label = place == 1 and total.label or "",
                measure = lines.title(total, column),
                total = lines.value_cell(lines.row(total, column)),
            }
            for i, round in ipairs(rounds) do
                row[i] = lines.value_cell(lines.row(in_round(total, round), column))
            end
            list[#list + 1] = row
        end
    end
    page.report:heading "By round"
    page.report:table(list, columns_of(rounds))
end
