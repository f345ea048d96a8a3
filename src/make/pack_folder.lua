-- Writes a module that returns files' bytes by their paths within a folder: pack_folder.lua FOLDER FILE...

print "return {"
for i = 2, #arg do
    local file <close> = assert(io.open(arg[i], "rb"))
    print(("[%q] = %q,"):format(arg[i]:sub(#arg[1] + 2), file:read "a"))
end
print "}"
