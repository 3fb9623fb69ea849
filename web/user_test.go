package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// A control is a node of the accessibility tree: what a screen reader meets.
type control struct {
	Ignored    bool
	Name       struct{ Value string }
	Value      struct{ Value any }
	Node       int `json:"backendDOMNodeId"`
	Properties []struct {
		Name  string
		Value struct{ Value any }
	}
}

func (c control) disabled() bool {
	for _, property := range c.Properties {
		if property.Name == "disabled" {
			return property.Value.Value == true
		}
	}
	return false
}

// controls returns those with a role and a name. A name that ends with * gives only the start.
func (p *tab) controls(role, name string) (found []control) {
	p.Helper()
	var document struct{ Result struct{ ObjectID string } }
	p.call("Runtime.evaluate", params{"expression": "document"}, &document)
	var tree struct{ Nodes []control }
	p.call("Accessibility.queryAXTree", params{"objectId": document.Result.ObjectID, "role": role}, &tree)
	start, open := strings.CutSuffix(name, "*")
	for _, c := range tree.Nodes {
		if own := strings.TrimSpace(c.Name.Value); !c.Ignored && !c.disabled() && (own == name || open && strings.HasPrefix(own, start)) {
			found = append(found, c)
		}
	}
	return found
}

// find waits for a control that is enabled.
func (p *tab) find(role, name string) control {
	p.Helper()
	var found []control
	p.waitFor(fmt.Sprintf("the %s %q", role, name), func() bool {
		found = p.controls(role, name)
		return len(found) > 0
	})
	return found[0]
}

// on calls a JavaScript function with a control's element as `this`.
func on[T any](p *tab, c control, function string, args ...any) T {
	p.Helper()
	var node struct{ Object struct{ ObjectID string } }
	p.call("DOM.resolveNode", params{"backendNodeId": c.Node}, &node)
	arguments := []params{}
	for _, arg := range args {
		arguments = append(arguments, params{"value": arg})
	}
	var reply struct {
		Result           struct{ Value T }
		ExceptionDetails any
	}
	p.call("Runtime.callFunctionOn", params{
		"objectId": node.Object.ObjectID, "functionDeclaration": function, "arguments": arguments, "returnByValue": true,
	}, &reply)
	if reply.ExceptionDetails != nil {
		p.Fatalf("%s: %v", function, reply.ExceptionDetails)
	}
	return reply.Result.Value
}

// A point is on the screen, or in a picture.
type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// press clicks or taps a control, once nothing covers it.
func (p *tab) press(role, name string) {
	p.Helper()
	var middle *point
	p.waitFor(fmt.Sprintf("the %s %q to be within reach", role, name), func() bool {
		middle = on[*point](p, p.find(role, name), `function () {
			this.scrollIntoView({block: "nearest", behavior: "instant"});
			const box = this.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
			return this.contains(document.elementFromPoint(x, y)) ? {x, y} : null;
		}`)
		return middle != nil
	})
	p.stroke(*middle)
}

func (p *tab) click(button string) {
	p.Helper()
	p.press("button", button)
}

// stroke puts a finger or the mouse's button down at the first point, and lifts it at the last.
func (p *tab) stroke(points ...point) {
	p.Helper()
	send := func(touch, mouse string, at point, buttons int) {
		if p.touch {
			p.call("Input.dispatchTouchEvent", params{"type": touch, "touchPoints": []point{at}[:buttons]}, nil)
		} else {
			p.call("Input.dispatchMouseEvent", params{"type": mouse, "x": at.X, "y": at.Y, "button": "left", "buttons": buttons, "clickCount": 1}, nil)
		}
	}
	send("touchStart", "mousePressed", points[0], 1)
	for _, at := range points[1:] {
		send("touchMove", "mouseMoved", at, 1)
	}
	if p.touch && len(points) > 1 {
		// A finger that leaves at speed flings, and then the next tap would only stop that.
		lifted := float64(time.Now().Add(time.Second/10).UnixMilli()) / 1000
		p.call("Input.dispatchTouchEvent", params{"type": "touchEnd", "touchPoints": []point{}, "timestamp": lifted}, nil)
		return
	}
	send("touchEnd", "mouseReleased", points[len(points)-1], 0)
}

// keys types at the focus.
func (p *tab) keys(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// paste replaces what a text box holds.
func (p *tab) paste(name, text string) {
	p.Helper()
	on[any](p, p.find("textbox", name), "function () { this.focus(); this.select(); }")
	p.call("Input.insertText", params{"text": text}, nil)
}

// choose picks from a list, by typing as a keyboard's user would.
func (p *tab) choose(name, option string) {
	p.Helper()
	p.call("DOM.focus", params{"backendNodeId": p.find("combobox", name).Node}, nil)
	p.keys(option)
	p.waitFor(name+" to be "+option, func() bool { return strings.HasPrefix(fmt.Sprint(p.find("combobox", name).Value.Value), option) })
}

// openFile gives a file to the chooser that a button would show.
func (p *tab) openFile(button string, content []byte) {
	p.Helper()
	path := filepath.Join(p.TempDir(), "puzzle.txt")
	p.check(os.WriteFile(path, content, 0o600))
	p.find("button", button)
	p.do(chromedp.SetUploadFiles(chromedp.CSS(fmt.Sprintf("input[type=file][aria-label=%q]", button)), []string{path}))
}

// start goes from any screen to one of a kind's ways to start.
func (p *tab) start(kind, way string) {
	p.Helper()
	p.goTo("#/new/" + kind)
	p.press("tab", way)
}

// enter pastes a puzzle, and waits for its screen.
func (p *tab) enter(kind, text string) {
	p.Helper()
	p.start(kind, "Paste or open")
	p.paste("Puzzle text*", text)
	p.click("Open puzzle")
	p.find("button", "Share")
}

// ask puts a question about the open puzzle.
func (p *tab) ask(question string) {
	p.Helper()
	p.press("tab", "Ask")
	p.click(question)
}
