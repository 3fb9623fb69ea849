// Package page makes a web page of a list of plug-ins. The engine runs in the
// browser as WebAssembly, with no server behind it. docs/web.md is its manual.
package page
