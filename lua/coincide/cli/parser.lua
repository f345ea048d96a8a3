-- Turns the words of a command line into the values that a command's declarations describe.
-- It does without argparse, whose loading and set-up would be an eighth of a small command's time.

local options = require "coincide.options"
local problems = require "coincide.problems"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

local parser = {}

---@type coincide.Option
parser.HELP = { name = "help", short = "h", kind = "boolean", help = "Show this help" }

---An option's name as it is typed: `--read-by`.
---@param option coincide.Option
---@return string
function parser.flag(option)
    return "--" .. option.name:gsub("_", "-")
end

---The options that can be typed, `--help` among them. Functions and tables can come only from Lua.
---@param command coincide.Command
---@return coincide.Option[]
function parser.options(command)
    local typed = {}
    for _, option in ipairs(options.join(command.options, { parser.HELP })) do
        if option.kind ~= "function" and option.kind ~= "table" then
            typed[#typed + 1] = option
        end
    end
    return typed
end

---@param command coincide.Command
---@param message string
local function fail_usage(command, message)
    problems.fail("%s\nSee coincide %s --help.", message, command.name)
end

---Splits `--name=value` or `-nvalue`. A lone dash and a negative number are values, not options.
---@param word string
---@return string? flag
---@return string? value
local function split_option(word)
    if not word:find "^%-[^%d.]" then
        return nil
    elseif word:find "^%-%-" then
        return word:match "^[^=]*", word:match "=(.*)"
    end
    return word:sub(1, 2), word:match "^..=?(.+)"
end

---Refuses `-output`, which would mean `-o utput`, and the long dash that a word processor makes of `--`.
---@param command coincide.Command
---@param word string
---@param by_flag table<string, coincide.Option>
local function check_dashes(command, word, by_flag)
    local name = word:gsub("\u{2013}", "-"):gsub("\u{2014}", "-"):match "^%-+([^=]*)"
    if name and by_flag["--" .. name] and not by_flag[word:match "^[^=]*"] then
        fail_usage(command, ("%s needs two plain hyphens, as in --%s"):format(word, name))
    end
end

---@param command coincide.Command
---@param flag string
---@param by_flag table<string, coincide.Option>
local function fail_unknown(command, flag, by_flag)
    local flags = tables.map(parser.options(command), parser.flag)
    local nearest = by_flag[flag .. "s"] and flag .. "s" or system.nearest(flag, flags)
    local hint = nearest and ("; did you mean %s?"):format(nearest) or ""
    if command.rest then
        hint = hint .. "\nA script's own options go after a lone --"
    end
    fail_usage(command, ("%s has no option %s%s"):format(command.name, flag, hint))
end

---Takes the word after an option, as its value.
---@param command coincide.Command
---@param flag string
---@param words string[]
---@return string
local function take_value(command, flag, words)
    if not words[1] then
        fail_usage(command, flag .. " needs a value")
    elseif split_option(words[1]) then
        local joined = flag .. "=" .. words[1]
        fail_usage(command, ("%s needs a value; if %s is its value, type %s"):format(flag, words[1], joined))
    end
    return table.remove(words, 1)
end

---@param command coincide.Command
---@return table<string, coincide.Option>
local function options_by_flag(command)
    local by_flag = {}
    for _, option in ipairs(parser.options(command)) do
        by_flag[parser.flag(option)] = option
        if option.short then
            by_flag["-" .. option.short] = option
        end
    end
    return by_flag
end

---The items of `a, b`. A comma within an item is typed as `\,`.
---@param option coincide.Option
---@param text string
---@return string[]
local function split_at_commas(option, text)
    if text:find "[^\\,%s],$" then
        problems.fail("%s %s ends in a comma; leave out any space after it", parser.flag(option), text)
    end
    local items = {}
    for item in text:gsub("\\,", "\0"):gmatch "%s*([^,]*[^,%s])" do -- no word of a command line holds a NUL
        items[#items + 1] = item:gsub("\0", ",")
    end
    return items
end

---What one use of an option gives: a list's items, or one value.
---@param option coincide.Option
---@param text string
---@return any[]
local function values_in(option, text)
    local is_list = option.many == "commas" or option.many and option.choices
    local values = is_list and split_at_commas(option, text) or { text }
    return tables.map(values, function(value)
        return (option.kind == "number" or option.kind == "integer") and tonumber(value) or value
    end)
end

---@param command coincide.Command
---@param words string[] With no `--` among them; used up
---@return table<string, any[]> typed Each option's values
---@return string[] positional
local function sort_words(command, words)
    local by_flag, typed, positional = options_by_flag(command), {}, {}
    while words[1] do
        local word = table.remove(words, 1)
        check_dashes(command, word, by_flag)
        local flag, text = split_option(word)
        local option = by_flag[flag]
        if not flag then
            positional[#positional + 1] = word
        elseif not option then
            fail_unknown(command, flag, by_flag)
        elseif option.kind == "boolean" and text then
            fail_usage(command, flag .. " takes no value")
        elseif option.kind == "boolean" then
            typed[option.name] = { true }
        else
            local values = values_in(option, text or take_value(command, flag, words))
            typed[option.name] = tables.append(typed[option.name] or {}, values)
        end
    end
    return typed, positional
end

---Checks an option's values, and names it in any message as it is typed.
---@param option coincide.Option
---@param values any[]
---@return any
local function check_values(option, values)
    local flag = parser.flag(option)
    if not option.many and #values > 1 then
        problems.fail("%s was given %d times, but takes one value", flag, #values)
    end
    local as_typed = options.with(option, { name = flag })
    return options.check({ as_typed }, { [flag] = option.many and values or values[1] }, flag)[flag]
end

---@param command coincide.Command
---@param words string[]
---@param args table<string, any>
local function assign_arguments(command, words, args)
    for _, argument in ipairs(command.arguments) do
        local count = argument.count or 1
        if #words == 0 and (count == 1 or count == "+") and not args.help then
            fail_usage(command, ("%s needs %s: %s"):format(command.name, argument.placeholder, argument.help))
        elseif count == "+" or count == "*" then
            args[argument.name], words = words, {}
        else
            args[argument.name] = table.remove(words, 1)
        end
    end
    if words[1] and not args.help then
        fail_usage(command, ('%s does not expect "%s"'):format(command.name, words[1]))
    end
end

---@param words string[]
---@return string[] before
---@return string[] after
local function split_at_dashes(words)
    for i, word in ipairs(words) do
        if word == "--" then
            return table.move(words, 1, i - 1, 1, {}), table.move(words, i + 1, #words, 1, {})
        end
    end
    return words, {}
end

---The arguments and options by their Lua names, checked, with the defaults filled in.
---@param command coincide.Command
---@param words string[] Those after the command's name
---@return table<string, any>
function parser.parse(command, words)
    local before, after = split_at_dashes(words)
    local args, typed, positional = {}, sort_words(command, before)
    for _, option in ipairs(parser.options(command)) do
        if typed[option.name] then
            args[option.name] = check_values(option, typed[option.name])
        else
            args[option.name] = option.default
        end
    end
    if command.rest then
        args[command.rest.name], after = after, {}
    end
    assign_arguments(command, tables.append(positional, after), args)
    return args
end

return parser
