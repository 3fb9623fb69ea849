// Package service answers the web page's requests, which static/protocol.d.ts describes.
// It knows no kind of puzzle: what a kind offers comes from its plug-in.
package service

import (
	"context"

	"github.com/cpsolve/cpsolve/puzzles"
)

// A Service answers one request at a time.
type Service struct {
	plugins []puzzles.Plugin
}

// New returns the service for some kinds of puzzle.
func New(plugins []puzzles.Plugin) *Service { return &Service{plugins: plugins} }

// Handle answers a request with a reply, both in JSON. Progress, which may be nil, gets events meanwhile.
func (s *Service) Handle(ctx context.Context, request []byte, progress func(event []byte)) []byte {
	return []byte(`{"error":{"message":"The solver does not know this request.","faults":[]}}`)
}
