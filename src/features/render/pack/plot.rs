//! Small plots of both courses, one for each number that moves. They need no colour.

use std::fmt::{self, Display, Formatter};

use serde_json::Value;

use crate::features::render::drill::{Drill, Monitored, Path, Series, State};
use crate::features::render::markup::Escaped;
use crate::model::domain::phrases::Phrase;

/// The size of one plot, and the edges of the area within its axes.
const WIDTH: f64 = 170.0;
const HEIGHT: f64 = 88.0;
const LEFT: f64 = 27.0;
const RIGHT: f64 = 163.0;
const TOP: f64 = 13.0;
const BOTTOM: f64 = 74.0;
/// The lowest number lies this far above the axis, so that a flat line is not lost in it.
const CLEARANCE: f64 = 4.0;

/// It displays as HTML with inline SVG.
pub struct Plots<'p> {
    drill: &'p Drill<'p>,
    monitored: &'p Monitored<'p>,
    /// Those of the expected course.
    states: &'p [State],
    /// The seconds that the time axis spans.
    duration: f64,
    marks: Vec<Mark>,
}

/// A trigger that fires.
struct Mark {
    time: f64,
    /// What stands above its line.
    sign: String,
    explanation: String,
}

impl<'p> Plots<'p> {
    /// There are none unless time passes, and some number moves.
    pub fn of(
        drill: &'p Drill<'p>,
        monitored: &'p Monitored<'p>,
        states: &'p [State],
    ) -> Option<Self> {
        let tracks = drill.side_tracks();
        let mut duration = 0.0;
        let mut marks = Vec::new();
        for path in Path::BOTH {
            for moment in monitored.moments(path) {
                duration = moment.time.max(duration);
                let Some(event) = &moment.event else { continue };
                let explanation = format!(
                    "{}, {}: {}",
                    drill.phrase(path.title()),
                    drill.language.time(moment.time),
                    drill.outcome(event, &tracks)
                );
                let sign = (marks.len() + 1).to_string();
                marks.push(Mark { time: moment.time, sign, explanation });
            }
        }
        let has_plot = duration > 0.0 && monitored.series.iter().any(|it| span(it).is_some());
        has_plot.then_some(Plots { drill, monitored, states, duration, marks })
    }

    fn x(&self, time: f64) -> f64 {
        LEFT + (RIGHT - LEFT) * (time / self.duration).clamp(0.0, 1.0)
    }

    fn plot(
        &self,
        f: &mut Formatter<'_>,
        series: &Series<'_>,
        (low, high): (f64, f64),
    ) -> fmt::Result {
        let caption = self.drill.caption(series.measure);
        let caption = Escaped(&caption);
        let floor = BOTTOM - CLEARANCE;
        let y = |number: f64| floor - (floor - TOP) * (number - low) / (high - low);
        writeln!(f, "<figure><figcaption>{caption}</figcaption>")?;
        writeln!(
            f,
            r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{caption}" font-size="8" fill="currentColor">"#
        )?;
        stroke(f, &format!("M{LEFT} {TOP}V{BOTTOM}H{RIGHT}"), 0.5, "none")?;
        for number in [low, high] {
            let figure = self.drill.figure(series.measure, &number_of(number));
            stroke(f, &format!("M{LEFT} {:.1}h-2", y(number)), 0.5, "none")?;
            text(f, LEFT - 4.0, y(number) + 3.0, "end", &figure)?;
        }
        text(f, LEFT, HEIGHT - 4.0, "middle", "0")?;
        text(f, RIGHT, HEIGHT - 4.0, "end", &self.drill.language.time(self.duration))?;
        for Mark { time, sign, .. } in &self.marks {
            stroke(f, &format!("M{:.1} {}V{BOTTOM}", self.x(*time), TOP - 3.0), 0.6, "1 2")?;
            text(f, self.x(*time), TOP - 5.0, "middle", sign)?;
        }
        stroke(f, &self.line(series, Path::Neglected, &y), 1.1, "4 2.5")?;
        stroke(f, &self.line(series, Path::Expected, &y), 1.4, "none")?;
        for &State { point, .. } in self.states {
            if let Some(number) = series.at(Path::Expected, point).and_then(Value::as_f64) {
                let x = self.x(self.monitored.time(Path::Expected, point));
                writeln!(f, r#"<circle cx="{x:.1}" cy="{:.1}" r="2"/>"#, y(number))?;
            }
        }
        writeln!(f, "</svg></figure>")
    }

    /// The outline of one course. It breaks off where the attribute holds no number.
    fn line(&self, series: &Series<'_>, path: Path, y: &dyn Fn(f64) -> f64) -> String {
        let moments = self.monitored.moments(path);
        let mut outline = String::new();
        let mut is_drawing = false;
        for point in 0..=moments.len() {
            let Some(number) = series.at(path, point).and_then(Value::as_f64) else {
                is_drawing = false;
                continue;
            };
            let x = self.x(self.monitored.time(path, point));
            let y = y(number);
            outline += &match is_drawing {
                false => format!("M{x:.1} {y:.1}"),
                // What a trigger changes comes at once.
                true if moments[point - 1].event.is_some() => format!("H{x:.1}V{y:.1}"),
                true => format!("L{x:.1} {y:.1}"),
            };
            is_drawing = true;
        }
        outline
    }
}

impl Display for Plots<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "<div class=\"plots\">")?;
        for series in &self.monitored.series {
            if let Some(span) = span(series) {
                self.plot(f, series, span)?;
            }
        }
        write!(f, "</div>\n<p class=\"note\">{}", Escaped(self.drill.phrase(Phrase::PlotKey)))?;
        for Mark { sign, explanation, .. } in &self.marks {
            write!(f, "<br><b>{sign}</b> {}", Escaped(explanation))?;
        }
        writeln!(f, "</p>")
    }
}

/// The lowest and highest number of an attribute, if they differ.
fn span(series: &Series<'_>) -> Option<(f64, f64)> {
    series.range.filter(|(low, high)| low < high && (high - low).is_finite())
}

/// A whole number is an integer, so that it is written with no point.
fn number_of(number: f64) -> Value {
    crate::model::domain::numbers::Value::Number(number).to_json(0)
}

fn stroke(f: &mut Formatter<'_>, outline: &str, width: f64, dashes: &str) -> fmt::Result {
    writeln!(
        f,
        r#"<path d="{outline}" fill="none" stroke="currentColor" stroke-width="{width}" stroke-dasharray="{dashes}"/>"#
    )
}

fn text(f: &mut Formatter<'_>, x: f64, y: f64, anchor: &str, text: &str) -> fmt::Result {
    writeln!(f, r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#, Escaped(text))
}
