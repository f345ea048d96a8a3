-- Ratings that are given as Lua tables, listed for the same builder that long files feed.

local core = require "coincide.core.ratings"
local problems = require "coincide.problems"
local tables = require "coincide.tables"

local gather = {}

local SHAPES = "give a list for each coder, as in { ana = { 1, 2 }, ben = { 1, 3 } }, "
    .. 'or a list of ratings, as in { { item = 1, coder = "ana", value = 2 }, ... }'

---@param value any
---@return string?
local function scalar_text(value)
    if math.type(value) == "float" then
        local short = ("%.15g"):format(value)
        return value ~= value and "NaN" or tonumber(short) == value and short or ("%.17g"):format(value)
    end
    local kind = type(value)
    return (kind == "string" or kind == "number" or kind == "boolean") and tostring(value) or nil
end

---Values from Lua as a table's cells would have them, with every digit.
---@param values any[]?
---@return string[]?
function gather.cells(values)
    return values
        and tables.map(values, function(value)
            return scalar_text(value) or problems.fail("a value is a number or a word, not a %s", type(value))
        end)
end

---A list of labels, or `{ label = true }`, as a table's cell would have it.
---@param set table
---@return string?
local function set_text(set)
    local labels = {}
    for key, label in pairs(set) do
        local text = type(label) == "boolean" and scalar_text(key) or scalar_text(label)
        if not text or text:find("|", 1, true) then
            return nil
        end
        labels[#labels + 1] = label and text or nil
    end
    table.sort(labels)
    return #labels > 0 and table.concat(labels, "|") or "{}"
end

---@param list { sets: boolean?, [integer]: string }
---@param item any
---@param coder any
---@param value any
local function add(list, item, coder, value)
    local is_set = type(value) == "table"
    local text = value == nil and "" or is_set and set_text(value) or scalar_text(value)
    local count = #list
    list[count + 1], list[count + 2], list[count + 3] = scalar_text(item), scalar_text(coder), text
    if not (list[count + 1] and list[count + 2]) then
        problems.fail("each rating needs an item and a coder, as names or numbers; %s", SHAPES)
    elseif not text then
        problems.fail(
            "%s's rating of item %s must be a number, a word, or a list of labels without |",
            coder,
            item
        )
    end
    list.sets = list.sets or is_set
end

---@param list table
---@param given table<any, table>
local function add_coders(list, given)
    for _, coder in ipairs(tables.sorted_keys(given)) do
        local own = given[coder]
        if type(own) ~= "table" then
            problems.fail(
                '"%s" holds no list of ratings; options go in a second table, after the ratings',
                coder
            )
        end
        add(list, "", coder, nil) -- a coder counts even without a rating
        local items = not tables.is_list(own) and tables.sorted_keys(own)
        for i = 1, #(items or own) do
            local item = items and items[i] or i
            add(list, item, coder, own[item])
        end
    end
end

---@param given table
---@return coincide.core.Variable
---@return boolean has_sets
function gather.from(given)
    local list = {}
    if tables.is_list(given) then
        for _, rating in ipairs(given) do
            rating = type(rating) == "table" and rating or {}
            add(list, rating.item, rating.coder, rating.value)
        end
    else
        add_coders(list, given)
    end
    local found, variable = core.from_list(list)
    problems.raise(found)
    if #variable.coders < 2 then
        problems.fail("agreement takes two coders or more; %s", SHAPES)
    end
    return variable, list.sets or false
end

return gather
