package latin

// chains are the patterns of any length, which are tried after the shapes.
var chains = []pattern{}
