package latin

// weights tell techniques of one level apart in a score. The others have their level's usual weight.
var weights = map[string]int{
	lastPlaceName:    2,
	clueName:         2,
	"Subset":         7,
	fishNames[2]:     12,
	fishNames[3]:     16,
	shortChainName:   30,
	skyscraperName:   35,
	kiteName:         35,
	turbotName:       38,
	xChainName:       65,
	xyChainName:      75,
	alternatingName:  100,
	groupedChainName: 140,
	setChainName:     220,
}
