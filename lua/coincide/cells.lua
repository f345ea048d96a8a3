-- From values to the text of a table's cells, the same in every writer.

local display = require "coincide.core.display"
local numbers = require "coincide.numbers"
local options = require "coincide.options"
local problems = require "coincide.problems"
local tables = require "coincide.tables"
local words = require "coincide.words"

local cells = {}

---@alias coincide.Style "good"|"warn"|"bad"|"dim"|"strong"

---Text with a style. Spreadsheets and JSON take `value` in its place, where there is one.
---@class coincide.Cell
---@field text? string
---@field value? any
---@field style? coincide.Style

---@class coincide.Column
---@field key any The field that it shows; `{ "value", title = "Alpha" }` names it too
---@field title? string The key by default
---@field format? string|fun(value: any, row: table): any coefficient, change, percent, integer, or as "%.1f"
---@field align? "left"|"right" By default, right for numbers

cells.STYLES = { "good", "warn", "bad", "dim", "strong" }

local FORMATS = {
    coefficient = numbers.coefficient,
    change = numbers.change,
    percent = numbers.percent,
    integer = words.integer,
}

local COLUMN = {
    { name = "key", kind = "any", help = "The field that it shows" },
    { name = "title", help = "What heads it" },
    { name = "format", kind = "any", help = "How its values are shown" },
    { name = "align", choices = { "left", "right" }, help = "Which side they keep to" },
}

local IS_STYLE = { good = true, warn = true, bad = true, dim = true, strong = true }
local CELL_FIELDS = { text = true, value = true, style = true }
local MOST_DEPTH = 4

---@param value any
---@return boolean
local function is_cell(value)
    if type(value) ~= "table" or next(value) == nil then
        return false
    end
    for key in next, value do
        if not CELL_FIELDS[key] then
            return false
        end
    end
    return true
end

---@param style any
---@return coincide.Style?
function cells.check_style(style)
    if style and not IS_STYLE[style] then
        problems.fail('there is no style "%s"; %s', style, problems.suggest(tostring(style), cells.STYLES))
    end
    return style or nil
end

---@param value table
---@param depth integer
---@return string
local function table_text(value, depth)
    if depth > MOST_DEPTH then
        return "…"
    elseif tables.is_list(value) then
        local items = tables.map(value, function(item)
            return cells.text(item, depth + 1)
        end)
        return #items > 0 and table.concat(items, ", ") or numbers.ABSENT
    end
    local fields = tables.map(tables.sorted_keys(value), function(key)
        return ("%s: %s"):format(key, cells.text(value[key], depth + 1))
    end)
    return table.concat(fields, "; ")
end

---Any value in words: a list with commas, a fraction to three decimals, a dash for nothing.
---@param value any
---@param depth integer?
---@return string
function cells.text(value, depth)
    local kind, meta = math.type(value) or type(value), getmetatable(value)
    if kind == "nil" or kind == "float" then
        return numbers.coefficient(value)
    elseif kind == "boolean" then
        return value and "yes" or "no"
    elseif kind ~= "table" or meta and meta.__tostring then
        return tostring(value)
    elseif is_cell(value) and (depth or 0) <= MOST_DEPTH then
        return cells.text(value.text or value.value, (depth or 0) + 1)
    end
    return table_text(value, depth or 0)
end

---A value or a cell as safe text, with its style.
---@param value any
---@return string
---@return coincide.Style?
function cells.styled(value)
    return display.safe(cells.text(value)), is_cell(value) and cells.check_style(value.style) or nil
end

---What shows a number by a pattern such as "%.1f". One for whole numbers rounds.
---@param pattern any
---@return (fun(number: number): string)?
local function by_pattern(pattern)
    if type(pattern) ~= "string" or not pattern:find "%%" or not pcall(pattern.format, pattern, 1) then
        return nil
    end
    local takes_fractions = pcall(pattern.format, pattern, 0.5)
    return function(number)
        return pattern:format(takes_fractions and number or math.floor(number + 0.5))
    end
end

---@param format any
---@return (fun(value: any, row: table): any)?
local function formatter(format)
    if format == nil or type(format) == "function" then
        return format
    end
    local convert = FORMATS[format] or by_pattern(format)
    if not convert then
        local hint = problems.suggest(tostring(format), tables.sorted_keys(FORMATS))
        problems.fail('a column\'s format cannot be "%s"; %s', format, hint)
    end
    return function(value)
        return numbers.is_finite(value) and convert(value) or value
    end
end

---Checks a column as a user gives it, and fills in its key and title.
---@param given any
---@return coincide.Column
function cells.column(given)
    given = type(given) == "table" and given or { given }
    local key, named = given.key or given[1], options.with(given, {})
    if type(key) ~= "string" and type(key) ~= "number" then
        problems.fail 'a column is a field\'s name, or a table such as { "value", title = "Alpha" }'
    end
    named[1] = nil
    options.check(COLUMN, named, "a column")
    formatter(given.format)
    return { key = key, title = tostring(given.title or key), format = given.format, align = given.align }
end

---What a column holds in a row: the value itself, without its style.
---@param row table
---@param column coincide.Column
---@return any
function cells.value(row, column)
    local value = row[column.key]
    if value == nil and type(column.format) == "function" then
        value = column.format(nil, row)
        value = value ~= numbers.ABSENT and value or nil
    end
    if is_cell(value) then
        local has_only_text = value.value == nil and value.text ~= numbers.ABSENT
        return has_only_text and value.text or value.value
    end
    return value
end

---A column as it is shown.
---@class coincide.Shown
---@field title string
---@field texts string[] Safe text, a row each
---@field styles table<integer, coincide.Style>
---@field to_right boolean

---Whether a column holds numbers, and whether any has a fraction.
---@param rows table[]
---@param key any
---@return boolean
---@return boolean
local function survey(rows, key)
    local numeric = false
    for i = 1, #rows do
        local value = rows[i][key]
        local kind = math.type(type(value) == "table" and value.value or value)
        if kind == "float" then
            return true, true
        end
        numeric = numeric or kind == "integer"
    end
    return numeric, false
end

---@param rows table[]
---@param column coincide.Column
---@return coincide.Shown
local function show_column(rows, column)
    local key, safe, texts, styles = column.key, display.safe, {}, {}
    local numeric, fractional = survey(rows, key)
    local format = formatter(column.format or fractional and "coefficient" or nil)
    for i = 1, #rows do
        local value = rows[i][key]
        if format and is_cell(value) then
            styles[i], value = cells.check_style(value.style), value.text or format(value.value, rows[i])
        elseif format then
            value = format(value, rows[i])
        end
        if type(value) == "string" or math.type(value) == "integer" then
            texts[i] = safe(value)
        else
            local text, style = cells.styled(value)
            texts[i], styles[i] = text, style or styles[i]
        end
    end
    local to_right = column.align == "right" or numeric and not column.align
    return { title = safe(column.title), texts = texts, styles = styles, to_right = to_right }
end

---A table block's columns as they are shown.
---@param block { rows: table[], columns: coincide.Column[] }
---@return coincide.Shown[]
function cells.show(block)
    return tables.map(block.columns, function(column)
        return show_column(block.rows, column)
    end)
end

---A quotation in plain text: within any text around it, it stands between marks.
---@param quote coincide.Block
---@return string
function cells.in_context(quote)
    local before, after = quote.before or "", quote.after or ""
    return before == "" and after == "" and quote.text or before .. "«" .. quote.text .. "»" .. after
end

return cells
