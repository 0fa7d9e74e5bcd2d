package layout

import "strings"

var (
	htmlComment = pattern(`(?s)<!--.*?-->|<![A-Za-z][^<>]*>`)
	superscript = pattern(`(?i)<sup\b[^<>]*>([^<>]{1,20})</sup>`)
	htmlTag     = pattern(`</?([A-Za-z][A-Za-z0-9:]*)((?:\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|“[^<>]*?”|[^\s<>]+))*)\s*/?>`)
)

const (
	blockTags  = "br p div li ul ol h1 h2 h3 h4 h5 h6 tr td th table blockquote hr dd dt dl section article title"
	inlineTags = "a b i u s em strong span font mark small big sub sup code pre tt q cite abbr del ins strike img center " +
		"html head body meta tbody thead o:p wbr"
)

func (p *page) markHTML() {
	for _, m := range p.find("<", htmlComment) {
		p.mark(m[0], Markup)
	}
	for _, m := range p.find("<", superscript) {
		if !among(p.text(m[1]), "st nd rd th") {
			p.mark(m[1], Remark)
		}
	}
	for _, m := range p.find("<", htmlTag) {
		name := strings.ToLower(p.text(m[1]))
		switch {
		case among(name, blockTags):
			p.mark(m[0], Markup)
			p.view[m[0].from] = '\n'
		case among(name, inlineTags) || m[2].to > m[2].from || p.view[m[0].from+1] == '/':
			p.mark(m[0], Markup)
		default:
			// Transcripts write <laughs>, and forms <name>.
			p.mark(m[0], Remark)
		}
	}
}

var (
	link     = pattern(`(!?)\[((?:[^\[\]\n]|\[\d+\])*)\]\((?:[^\s()]|\([^\s()]*\))+(?: +"[^"\n]*")?\)`)
	linkName = pattern(`\[([^\[\]\n]*\pL[^\[\]\n]*)\]\[[\w-]+\]`)
	linkList = pattern(`(?m)^ *\[[^\[\]\n]+\]: +\S+[./]\S+`)
	emphasis = pattern("\\*\\*+|~~|`{3,}\\w*")
	// underlined is Markdown's bold, which is no gap because it has a word tight between its two pairs.
	underlined = pattern(`(?:^|[^\w])(__)\pL(?:[^_\n]*[^_\s])?(__)(?:$|[^\w])`)
	checkBox   = pattern(`\[[ xX]\]`)
)

func (p *page) markMarkdown() {
	for _, m := range p.find("[", link) {
		if m[1].to > m[1].from {
			p.mark(m[2], Remark)
		}
		p.markAround(m[0], m[2])
	}
	for _, m := range p.find("[", linkName) {
		if !strings.Contains(p.text(m[1]), "needed") {
			p.markAround(m[0], m[1])
		}
	}
	for _, m := range append(p.find("[", linkList), p.find("[", checkBox)...) {
		p.mark(m[0], Markup)
	}
	for _, m := range p.find("*~`", emphasis) {
		p.mark(m[0], Markup)
	}
	for _, m := range p.find("_", underlined) {
		p.mark(m[1], Markup)
		p.mark(m[2], Markup)
	}
}

// markAround makes markup of all of a span but the part inside it.
func (p *page) markAround(whole, inside span) {
	p.mark(span{whole.from, inside.from}, Markup)
	p.mark(span{inside.to, whole.to}, Markup)
}
