//go:build !js

package page

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path"
	"strings"
	"time"
)

// contentTypes are listed here since package mime takes the system's word, which on Windows can be wrong for scripts.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".txt":  "text/plain; charset=utf-8",
	".wasm": "application/wasm",
}

// serve builds the site, and serves it until ctx ends.
func serve(ctx context.Context, port uint16) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w\nChoose another port with --port, or any free one with --port 0", err)
	}
	defer listener.Close()
	built, err := buildOwnSite(ctx)
	if err != nil {
		return err
	}
	server := &http.Server{Handler: built.handler(), ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { server.Close() })
	fmt.Printf("Serving http://%s/ until Ctrl-C\n", listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s site) handler() http.Handler {
	mux := http.NewServeMux()
	for name, content := range s {
		file := fileHandler(name, content)
		mux.Handle("GET /"+name, file)
		if name == indexFile {
			mux.Handle("GET /{$}", file)
		}
	}
	return mux
}

func fileHandler(name string, plain []byte) http.HandlerFunc {
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, _ = writer.Write(plain) // a buffer takes it all
	writer.Close()
	tag := fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(plain))

	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Type", contentTypes[path.Ext(name)])
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", tag)
		header.Set("Vary", "Accept-Encoding")
		content := plain
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			content = compressed.Bytes()
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
