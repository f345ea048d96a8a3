-- The REPL's `help`: an overview, a page for a function, or what a value offers.

local catalog = require "coincide.help.catalog"
local layout = require "coincide.help.layout"
local problems = require "coincide.problems"
local tables = require "coincide.tables"

local help = {}

local TIPS = {
    { "project:agree()", "The agreement table of the project that was loaded" },
    { "help(project.agree)", 'Its options and an example; or help "agree"' },
    { "help(project)", "What any value offers" },
    { "_", "The last value" },
    { "report", 'A document to add to, and keep with report:save "notes.html"' },
    { "reload()", "Reads the project's files again" },
    { "Tab", "Completes functions, options and the project's names" },
    { "Up, Ctrl-R", "Recall and search earlier entries" },
    { "Ctrl-C, Ctrl-D", "Stop a computation; leave" },
}

---@return string
local function overview()
    local page =
        { "This is a Lua prompt: an expression prints its value, and locals last.", layout.terms(TIPS) }
    for _, class in ipairs(catalog.classes()) do
        local keys = tables.map(catalog.functions(class), function(entry)
            return entry.key
        end)
        page[#page + 1] = catalog.receiver(class) .. "\n" .. layout.wrap(table.concat(keys, ", "), "  ", "  ")
    end
    return table.concat(page, "\n\n")
end

---@param title string
---@param terms string[][]
---@return string?
local function section(title, terms)
    return terms[1] and title .. ":\n" .. layout.terms(terms)
end

---@param term coincide.help.Term
---@return string[]
local function described(term)
    return { term.name, term.help ~= "" and term.help or term.type }
end

---@param entry coincide.help.Entry
---@return string
local function function_page(entry)
    local page = { layout.wrap(catalog.signature(entry), "", "    "), layout.paragraphs(entry.text) }
    local params = {}
    for _, param in ipairs(entry.params) do
        params[#params + 1] = param.help ~= "" and described(param) or nil
    end
    page[#page + 1] = section("Arguments", params)
    page[#page + 1] = section(
        "Options",
        tables.map(catalog.options(entry), function(option)
            return { option.name, layout.option(option) }
        end)
    )
    page[#page + 1] = "Example:\n  " .. entry.example:gsub("\n", "\n  ")
    return table.concat(page, "\n\n")
end

---@param class string
---@return string?
local function class_page(class)
    local page = { section("Fields", tables.map(catalog.fields(class), described)) }
    page[#page + 1] = section(
        "Functions",
        tables.map(catalog.functions(class), function(entry)
            return { entry.key, catalog.summary(entry) }
        end)
    )
    return page[1] and class .. "\n\n" .. table.concat(page, "\n\n")
end

---Every word that `help` takes as a string.
---@return string[]
function help.topics()
    local topics = {}
    for _, class in ipairs(catalog.classes()) do
        topics[catalog.receiver(class)] = true
        for _, entry in ipairs(catalog.functions(class)) do
            topics[entry.key] = true
        end
    end
    return tables.sorted_keys(topics)
end

---The pages for `agree`, `project:agree` or `project`. Several classes may have a function of one name.
---@param topic string
---@return string
local function named_pages(topic)
    local exact, pages = nil, {}
    for _, class in ipairs(catalog.classes()) do
        local entry = catalog.find(class, topic:match "[^.:]*$")
        pages[#pages + 1] = entry and function_page(entry)
        pages[#pages + 1] = catalog.receiver(class) == topic and class_page(class) or nil
        exact = entry and catalog.receiver(class) == topic:match "^(.*)[.:]" and entry or exact
    end
    if not pages[1] then
        problems.fail('there is no help on "%s"; %s', topic, problems.suggest(topic, help.topics()))
    end
    return exact and function_page(exact) or table.concat(pages, "\n\n")
end

---@param ... any A function, a name or any value; nothing for the overview
---@return string
function help.text(...)
    local thing = ...
    if thing == nil and select("#", ...) > 0 then
        problems.fail 'that is nil, so it has no help; check the spelling, or try help "name"'
    elseif thing == nil or thing == rawget(_G, "help") or thing == rawget(_G, "reload") then
        return overview()
    elseif type(thing) == "string" then
        return named_pages(thing)
    end
    local entry, class = type(thing) == "function" and catalog.of_function(thing), catalog.class_of(thing)
    return entry and function_page(entry)
        or class and class_page(class)
        or "That is not part of coincide. For Lua, see https://www.lua.org/manual/5.4/"
end

return help
