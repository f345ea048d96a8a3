-- Writes a project file and the files that go with it. Nothing is written until all of it may be.

local core = require "coincide.core.save"
local problems = require "coincide.problems"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

local saving = {}

local BYTE_ORDER_MARK = "\u{FEFF}"

---@param node coincide.Node
---@return string
local function flow(node)
    if node.kind == "empty" then
        return "null"
    elseif node.kind == "text" then
        local text = node.text --[[@as string]]
        return (text:find "^%-?[%d.]+$" or text == "true" or text == "false") and text or core.scalar(text)
    end
    local items = {}
    for i, child in ipairs(node) do
        items[i] = child.key and core.scalar(child.key) .. ": " .. flow(child) or flow(child)
    end
    return (node.kind == "map" and "{%s}" or "[%s]"):format(table.concat(items, ", "))
end

---The audit section, with each rule on a line of its own.
---@param audit coincide.Node
---@return string
local function audit_section(audit)
    if audit.kind ~= "map" or #audit == 0 then
        return "\naudit: " .. flow(audit) .. "\n"
    end
    local lines = { "\naudit:" }
    for _, node in ipairs(audit) do
        local key = "  " .. core.scalar(node.key) .. ":"
        if node.kind == "list" and #node > 0 then
            lines[#lines + 1] = key .. "\n    - " .. table.concat(tables.map(node, flow), "\n    - ")
        else
            lines[#lines + 1] = key .. " " .. flow(node)
        end
    end
    return table.concat(lines, "\n") .. "\n"
end

---@param audit coincide.Node?
---@return string[]
local function script_names(audit)
    local names = {}
    for _, node in ipairs(audit or {}) do
        if node.key == "checks" then
            for _, script in ipairs(node.kind == "list" and node or { node }) do
                names[#names + 1] = script.text
            end
        end
    end
    return names
end

---The scripts of the audit's `checks`, which the saved project would otherwise lack.
---@param project coincide.Project
---@param folder string
---@param companions table<string, string> Gains each one's bytes under its new path
local function add_scripts(project, folder, companions)
    for _, name in ipairs(script_names(project.audit)) do
        local from, to = project.folder .. "/" .. name, folder .. "/" .. name
        local stays_inside = system.is_under(from, project.root) and system.is_under(to, folder)
        if stays_inside and system.kind(from) == "file" then
            companions[to] = system.read(from)
        end
    end
end

---A file is named by its text's checksum, after the letters and digits of the document's name. So no name can
---steer it elsewhere, and a changed text never replaces the one that an older project file names.
---@param document string
---@param text string
---@return string
local function text_file_name(document, text)
    local letters = document:gsub("%.%a+$", ""):gsub("[^A-Za-z0-9]+", "-"):sub(1, 40):match "^%-?(.-)%-?$"
    return ("%s%s.txt"):format(letters == "" and "" or letters .. "-", system.sha256(text):sub(1, 12))
end

---@param project coincide.Project
---@param folder string
---@param texts string
---@param companions table<string, string> Gains each text under its path
---@return table<integer, string> text_files
local function add_texts(project, folder, texts, companions)
    if texts:find "^/" or not system.is_under(folder .. "/" .. texts, folder) then
        problems.fail("the texts must go under the project file's own folder, which %s is not", texts)
    end
    local text_files = {}
    for place, name in ipairs(project.handle:names "document") do
        local text = project.handle:text(place)
        if text then
            text_files[place] = texts .. "/" .. text_file_name(name, text)
            -- Reading drops one byte-order mark, so a text that starts with that character needs two.
            companions[folder .. "/" .. text_files[place]] = text:gsub("^" .. BYTE_ORDER_MARK, "%0%0")
        end
    end
    return text_files
end

---@param path string
---@param force boolean?
local function check_replaceable(path, force)
    if system.kind(path) == "folder" then
        problems.fail("cannot write %s: it is a folder", path)
    elseif system.kind(path) and not force then
        problems.fail(
            "%s exists; choose another name, or replace it with --force (in Lua, force = true)",
            path
        )
    end
end

---Leaves out the files that are there already.
---@param companions table<string, string>
---@param force boolean?
local function check_companions(companions, force)
    for _, path in ipairs(tables.sorted_keys(companions)) do
        local is_input = system.is_input(path)
        if system.kind(path) == "file" and system.read(path) == companions[path] then
            companions[path] = nil
        elseif is_input then
            problems.fail("will not overwrite %s, which is an input; save in another folder", path)
        else
            check_replaceable(path, force)
        end
    end
end

---@param path string
---@return string
local function folder_of(path)
    return path:match "^(.+)/[^/]*$" or path:match "^/" or "."
end

---A new file is written plainly: nothing names it yet, and one wait for the disk can serve them all.
---@param path string
---@param bytes string
local function write_companion(path, bytes)
    if system.kind(path) then
        return system.write(path, bytes)
    end
    system.make_folder(folder_of(path))
    local file, failure = io.open(path, "wb")
    if not file then
        error("cannot write " .. failure, 0)
    end
    local written, not_written = file:write(bytes)
    local closed, not_closed = file:close()
    if not (written and closed) then
        os.remove(path)
        problems.fail("cannot write %s: %s", path, not_written or not_closed)
    end
end

---@param project coincide.Project
---@param path string
---@param how coincide.SaveOptions
function saving.save(project, path, how)
    if not path:lower():find "%.ya?ml$" then
        problems.fail('a project file\'s name must end in .yaml, as "%s" does not', path)
    end
    check_replaceable(path, how.force)
    local folder, companions = folder_of(path), {}
    local text_files = how.texts and add_texts(project, folder, how.texts, companions) or nil
    add_scripts(project, folder, companions)
    check_companions(companions, how.force)
    local yaml = core.yaml(project.handle, project.name, folder, text_files)
    for _, companion in ipairs(tables.sorted_keys(companions)) do
        write_companion(companion, companions[companion])
    end
    system.make_folder(folder)
    if next(companions) then -- so that a power cut cannot leave a project file whose texts are empty
        core.flush(folder)
    end
    system.write(path, project.audit and yaml .. audit_section(project.audit) or yaml)
end

return saving
