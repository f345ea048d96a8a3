-- Weights by name, from a matrix in a file, or from a Lua function.

local core = require "coincide.core.ratings"
local problems = require "coincide.problems"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

local weights = {}

---@class coincide.Weights
---@field name string? Absent where the level decides
---@field kind "unordered"|"ordered"|"sets" What the values must be for them
---@field values string[]? The scale that a matrix names
---@field unscaled boolean? The distances are 1 less some weights, and are not to be stretched to reach 1
---@field between (fun(labels: string[], values: any[]): fun(a: integer, b: integer): number)?

-- Sums of larger distances could overflow.
local FARTHEST = 1e100

local KIND_OF_WEIGHTS = {
    identity = "unordered",
    linear = "ordered",
    quadratic = "ordered",
    ordinal = "ordered",
    radical = "ordered",
    ratio = "ordered",
    circular = "ordered",
    bipolar = "ordered",
    jaccard = "sets",
    masi = "sets",
}

---@param value any
---@return string
local function shown(value)
    return type(value) == "table" and "{" .. table.concat(value, ", ") .. "}" or tostring(value)
end

---Coefficients sum over both orders of a pair, so a lopsided distance counts as the mean of the two.
---@param distance fun(a: any, b: any): any
---@return coincide.Weights
local function from_function(distance)
    local function ask(a, b)
        local answer = distance(a, b)
        if type(answer) ~= "number" or not (answer >= 0 and answer <= FARTHEST) then
            problems.fail(
                "distance must return a number from 0 up, but gave %s for %s and %s",
                answer,
                shown(a),
                shown(b)
            )
        end
        return answer
    end
    local function between(_, values)
        for _, value in ipairs(values) do
            if ask(value, value) > 1e-12 then
                problems.fail(
                    "distance must be 0 from %s to itself; for a similarity s, return 1 - s",
                    shown(value)
                )
            end
        end
        return function(a, b)
            return (ask(values[a], values[b]) + ask(values[b], values[a])) / 2
        end
    end
    return { name = "custom", kind = "unordered", between = between }
end

---@param label string
---@return string|number
local function key_of(label)
    return tonumber(label) or label:lower()
end

---Takes the labels off a matrix that has them: a blank or worded corner shows that it does.
---@param path string
---@param rows coincide.core.CellRow[]
---@return string[]?
local function take_labels(path, rows)
    if rows[1][1].number then
        return nil
    end
    local header = table.remove(rows, 1)
    table.remove(header, 1)
    for i, row in ipairs(rows) do
        local label = table.remove(row, 1).text
        if header[i] and key_of(label) ~= key_of(header[i].text) then
            local advice = "give the rows the order of the columns"
            problems.fail(
                '%s:%d: error: this row is "%s", but column %d is "%s"; %s',
                path,
                row.line,
                label,
                i + 1,
                header[i].text,
                advice
            )
        end
    end
    return tables.map(header, function(cell)
        return cell.text
    end)
end

---@param number number?
---@param mirror number? The entry across the diagonal
---@param diagonal number? The first entry on it
---@param on_diagonal boolean
---@return string?
local function fault_of_entry(number, mirror, diagonal, on_diagonal)
    if not number then
        return "is not a number"
    elseif on_diagonal and (number ~= diagonal or number ~= 0 and number ~= 1) then
        return "is on the diagonal, which must be all 1 (for weights) or all 0 (for distances)"
    elseif mirror and number ~= mirror then
        return "differs from its mirror image; make the matrix symmetric"
    elseif number < 0 or number > (diagonal == 1 and 1 or FARTHEST) then
        return "is out of range: weights run from 0 to 1, and distances from 0 up"
    end
end

---A matrix with 1 down its diagonal holds weights; with 0, distances. Half of it may be left empty.
---@param path string
---@param rows coincide.core.CellRow[]
---@return number[][] distances
local function read_distances(path, rows)
    local diagonal = rows[1][1].number
    return tables.map(rows, function(row, i)
        return tables.map(row, function(cell, j)
            local mirror = rows[j][i].number
            local number = cell.text == "" and mirror or cell.number
            local fault = fault_of_entry(number, mirror, diagonal, i == j)
            if fault then
                problems.fail('%s:%d: error: entry %d, "%s", %s', path, row.line, j, cell.text, fault)
            end
            return diagonal == 1 and 1 - number or number
        end)
    end)
end

---@param path string
---@param own string[]? The matrix's labels
---@param size integer
---@param labels string[] The scale's
---@return integer[] places
local function place_values(path, own, size, labels)
    if not own and size ~= #labels then
        problems.fail(
            "%s weighs %d values, but the ratings have %d; list the scale with --values",
            path,
            size,
            #labels
        )
    end
    local places = {}
    for i, label in ipairs(own or labels) do
        places[key_of(label)] = i
    end
    return tables.map(labels, function(label)
        return places[key_of(label)]
            or problems.fail('%s has no row for the value "%s"; add one', path, label)
    end)
end

---@param path string
---@param encoding string?
---@return coincide.Weights
local function from_file(path, encoding)
    local found, rows = core.read_cells { path = path, encoding = encoding }
    problems.raise(found)
    local own = take_labels(path, rows)
    if #rows == 0 or #rows ~= #rows[1] then
        problems.fail(
            "%s: error: a matrix of weights must be square, with a row and a column for each value",
            path
        )
    end
    local distances = read_distances(path, rows)
    local function between(labels)
        local places = place_values(path, own, #rows, labels)
        return function(a, b)
            return distances[places[a]][places[b]]
        end
    end
    local kind, unscaled = own and "unordered" or "ordered", rows[1][1].number == 1
    return { name = "custom", kind = kind, values = own, unscaled = unscaled, between = between }
end

---@param checked { weights: string?, distance: function?, encoding: string? }
---@return coincide.Weights
function weights.resolve(checked)
    local name = checked.weights
    if checked.distance then
        return name and problems.fail "give weights or a distance, not both"
            or from_function(checked.distance)
    elseif not name or KIND_OF_WEIGHTS[name] then
        return { name = name, kind = KIND_OF_WEIGHTS[name] or "unordered" }
    elseif not system.kind(name) and not name:find "[./]" then
        problems.fail(
            'there are no weights "%s", nor such a file; %s',
            name,
            problems.suggest(name, tables.sorted_keys(KIND_OF_WEIGHTS))
        )
    end
    return from_file(name, checked.encoding)
end

return weights
