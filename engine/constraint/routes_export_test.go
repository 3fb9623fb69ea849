package constraint

// ImpliedRouteCosts lets the tests check what presolve would add.
var ImpliedRouteCosts = impliedRouteCosts
