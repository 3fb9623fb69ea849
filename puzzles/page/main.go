//go:build !js

package page

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/cpsolve/cpsolve/puzzles"
)

const defaultPort = 8024

// Main builds the page and serves it on loopback until Ctrl-C, or with --output
// writes it to a folder. It exits on a failure.
//
// It calls the go command to compile the program's main package again as
// WebAssembly, so the program must be run within its module. In that copy, Main
// answers the page's requests with the plug-ins.
func Main(plugins ...puzzles.Plugin) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}

func run(ctx context.Context, args []string) error {
	flags := pflag.NewFlagSet("the page", pflag.ContinueOnError)
	output := flags.StringP("output", "o", "", "write the site to `DIR` for a static host, and do not serve it")
	port := flags.Uint16("port", defaultPort, "serve on this loopback `PORT`, or with 0 on any that is free")
	switch err := flags.Parse(args); {
	case err != nil:
		return err
	case flags.NArg() > 0:
		return fmt.Errorf("unexpected argument %q: to write the site to a folder, use --output", flags.Arg(0))
	case !flags.Changed("output"):
		return serve(ctx, *port)
	case *output == "":
		return errors.New("--output needs the name of a folder")
	case flags.Changed("port"):
		return errors.New("--output serves nothing, so it takes no --port")
	}
	built, err := buildOwnSite(ctx)
	if err != nil {
		return err
	}
	if err := built.write(*output); err != nil {
		return err
	}
	fmt.Println("Wrote the site to", *output)
	return nil
}

// buildOwnSite builds the site whose engine is this program.
func buildOwnSite(ctx context.Context) (site, error) {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Path == "command-line-arguments" {
		return nil, errors.New("run this program by its folder and not by its file, as in: go run ./web")
	}
	fmt.Fprintln(os.Stderr, "Building the page…")
	built, err := buildSite(ctx, info.Path)
	if ctx.Err() != nil {
		return nil, errors.New("interrupted")
	}
	return built, err
}
