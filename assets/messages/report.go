package messages

// The headings of a learner's printed report.
const (
	ReportWorkOn     Label = "report.work_on"
	ReportRecordings Label = "report.recordings"
	ReportMarks      Label = "report.marks"
	ReportUntitled   Label = "report.untitled"
)

// ReportTitle is the title of a learner's printed report.
func ReportTitle(learner string) string { return text("report.title", args{"Name": learner}) }

// ReportFooter is the line at the foot of each page of a learner's report.
func ReportFooter(learner string) string { return text("report.footer", args{"Name": learner}) }

// ReportPage numbers a page.
func ReportPage(n int) string { return text("report.page", args{"Page": n}) }
