-- JSON: the document's data, or, where it set none, its blocks.

local cells = require "coincide.cells"
local json = require "coincide.json"
local options = require "coincide.options"
local rows = require "coincide.rows"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

---@param block coincide.Block
---@return table
local function table_of_values(block)
    local keys = tables.map(block.columns, function(column)
        return column.key
    end)
    local titles = tables.map(block.columns, function(column)
        return { key = column.key, title = column.title }
    end)
    local list = tables.map(block.rows, function(row)
        local values = {}
        for _, column in ipairs(block.columns) do
            values[column.key] = cells.value(row, column)
        end
        return values
    end)
    return options.with(block, { columns = titles, rows = rows.list(list, keys) })
end

---@param document coincide.Document
---@return table<string, any>
---@return string[]
local function content(document)
    if #document.keys > 0 then
        return document.values, document.keys
    end
    local blocks = tables.map(document.blocks, function(block)
        return block.rows and table_of_values(block) or block
    end)
    return { title = document.title, blocks = blocks }, { "title", "blocks" }
end

---@type coincide.Writer
return {
    extensions = { "json" },
    data_only = true,
    render = function(document)
        local values, keys = content(document)
        local fields = options.with(values, { coincide = system.version })
        return json.encode(json.object(fields, { "coincide", table.unpack(keys) }))
    end,
}
