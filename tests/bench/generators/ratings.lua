-- Made-up ratings: each item has a true value, which its coders mostly find.

local ratings = {}

ratings.DEFAULTS = {
    items = 10000,
    coders = 5,
    each = 0, -- above 0, so many of the coders rate each item, and the table has a row per rating
    values = "categories", -- or "numbers", all distinct, or "sets" of one to five labels
    categories = 5, -- or labels
    missing = 0, -- the share of empty cells
    seed = 1,
}

local ACCURACY = 0.8

local function skewed(count)
    return 1 + math.floor(count * math.random() ^ 2)
end

local function draw_set(shape)
    local set, size, wanted = {}, 0, math.random(5)
    while size < wanted do
        local label = skewed(shape.categories)
        size, set[label] = set[label] and size or size + 1, true
    end
    local labels = {}
    for label = 1, shape.categories do
        labels[#labels + 1] = set[label] and "label" .. label or nil
    end
    return labels
end

-- Each draws an item, and returns what gives one coder's rating of it.
local ITEMS = {}

function ITEMS.categories(shape)
    local truth = skewed(shape.categories)
    return function()
        return math.random() < ACCURACY and truth or math.random(shape.categories)
    end
end

function ITEMS.numbers()
    local truth = 100 * math.random()
    return function()
        return ("%.12f"):format(truth + 30 * math.random())
    end
end

function ITEMS.sets(shape)
    local truth = draw_set(shape)
    return function()
        local labels = table.move(truth, 1, #truth, 1, {})
        if #labels > 1 and math.random() > 0.93 then
            table.remove(labels, math.random(#labels))
        end
        return table.concat(math.random() < 0.99 and labels or draw_set(shape), "|")
    end
end

local function wide(shape, write_row)
    local row = { "item" }
    for coder = 1, shape.coders do
        row[coder + 1] = "coder" .. coder
    end
    write_row(row)
    for item = 1, shape.items do
        local rate = ITEMS[shape.values](shape)
        row[1] = "item" .. item
        for coder = 1, shape.coders do
            row[coder + 1] = math.random() < shape.missing and "" or rate()
        end
        write_row(row)
    end
end

local function long(shape, write_row)
    write_row { "item", "coder", "value" }
    for item = 1, shape.items do
        local rate, coder = ITEMS[shape.values](shape), math.random(shape.coders)
        for _ = 1, shape.each do
            coder = coder + math.random(shape.coders // shape.each) -- steps too short to come full circle
            write_row { "item" .. item, "coder" .. coder % shape.coders + 1, rate() }
        end
    end
end

-- The table's rows, for generators.tables.
function ratings.draw(shape)
    return function(write_row)
        math.randomseed(shape.seed)
        local layout = shape.each > 0 and long or wide
        layout(shape, write_row)
    end
end

return ratings
