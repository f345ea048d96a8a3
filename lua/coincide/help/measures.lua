local measures = {}
function measures.entries()
    return {}
end
return measures
