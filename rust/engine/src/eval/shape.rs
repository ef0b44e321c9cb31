//! The network's widths and layers. The evaluator, the file and the trainer all take them from here.

use super::PATTERNS;

/// A point's channels for each colour.
pub const PER_POINT: usize = 48;
/// A region's channels for each colour. It reads that many of a point's, from the first.
pub const PER_REGION: usize = 16;
/// A line's channels for each colour. It reads that many of a point's, from [`FIRST_OF_LINE`].
pub const PER_LINE: usize = 16;
/// The file format fixes this, so it does not follow the widths.
pub const FIRST_OF_LINE: usize = 16;
/// Units of the layer that value and policy share.
pub const HIDDEN: usize = 64;
/// Units of the value's own layer.
pub const VALUE_HIDDEN: usize = 32;

/// The widths of a network. One that is narrower than [`Shape::ENGINE`] is evaluated as that one,
/// with zeros for the weights that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// A point's channels for each colour.
    pub point: usize,
    /// The same for a region.
    pub region: usize,
    /// Units of the layer that value and policy share.
    pub hidden: usize,
    /// Units of the value's own layer.
    pub value: usize,
    /// A line's channels for each colour.
    pub line: usize,
}

/// One array of a network's file.
pub struct Layer {
    /// Its name in the trainer.
    pub name: &'static str,
    /// Whether its numbers are `i16`, as against `f32`.
    pub is_whole: bool,
    /// For each axis, the lengths of its parts. Widening pads each part.
    pub axes: Vec<Vec<usize>>,
}

impl Shape {
    /// The widths that the evaluator is compiled for.
    pub const ENGINE: Self = Self {
        point: PER_POINT,
        region: PER_REGION,
        hidden: HIDDEN,
        value: VALUE_HIDDEN,
        line: PER_LINE,
    };

    /// The names of the widths, in the order of the file.
    pub const NAMES: [&str; 5] = ["point", "region", "hidden", "value", "line"];

    /// The widths in that order.
    pub fn widths(self) -> [usize; 5] {
        [self.point, self.region, self.hidden, self.value, self.line]
    }

    /// The inverse of [`Shape::widths`].
    pub fn from_widths([point, region, hidden, value, line]: [usize; 5]) -> Self {
        Self { point, region, hidden, value, line }
    }

    /// Whether the evaluator has room for a network of this shape.
    pub fn fits(self) -> bool {
        self.widths().into_iter().zip(Self::ENGINE.widths()).all(|(width, room)| width <= room)
    }

    /// The arrays in the order of the file. An axis of two is for straight and diagonal lines in
    /// the three tables, and elsewhere for a turn's first and second stone.
    pub fn layers(self) -> Vec<Layer> {
        let Self { point, region, hidden, value, line } = self;
        let inputs: &[usize] = &[point, region, point, region];
        let outputs: &[usize] = &[point, region, point, region, line, line];
        let layer = |name, is_whole, axes: &[&[usize]]| Layer {
            name,
            is_whole,
            axes: axes.iter().map(|parts| parts.to_vec()).collect(),
        };
        vec![
            layer("table", true, &[&[2], &[PATTERNS], &[point]]),
            layer("gives", true, &[&[2], &[PATTERNS], &[line]]),
            layer("takes", true, &[&[2], &[PATTERNS], &[line]]),
            layer("line_bias", true, &[&[line]]),
            layer("region_gain", true, &[&[region]]),
            layer("region_bias", true, &[&[region]]),
            layer("board", false, &[inputs, &[hidden]]),
            layer("board_bias", false, &[&[2], &[hidden]]),
            layer("policy", false, &[&[2], &[hidden], outputs]),
            layer("policy_bias", false, &[&[2], outputs]),
            layer("value", false, &[&[hidden], &[value]]),
            layer("value_bias", false, &[&[value]]),
            layer("out", false, &[&[value]]),
            layer("out_bias", false, &[]),
        ]
    }
}

impl Layer {
    /// The bytes that it takes in a file.
    pub fn bytes(&self) -> usize {
        bytes_of(&self.axes, self.number_bytes())
    }

    fn number_bytes(&self) -> usize {
        if self.is_whole { size_of::<i16>() } else { size_of::<f32>() }
    }

    /// Appends this layer's `bytes` to `padded`, with zeros where the layer `wide` has more.
    pub fn pad(&self, bytes: &[u8], wide: &Self, padded: &mut Vec<u8>) {
        pad(bytes, &self.axes, &wide.axes, self.number_bytes(), padded);
    }
}

fn bytes_of(axes: &[Vec<usize>], number_bytes: usize) -> usize {
    axes.iter().map(|parts| parts.iter().sum::<usize>()).product::<usize>() * number_bytes
}

fn pad(
    mut bytes: &[u8],
    narrow: &[Vec<usize>],
    wide: &[Vec<usize>],
    number_bytes: usize,
    padded: &mut Vec<u8>,
) {
    if narrow == wide {
        return padded.extend_from_slice(bytes);
    }
    let (step, wide_step) =
        (bytes_of(&narrow[1..], number_bytes), bytes_of(&wide[1..], number_bytes));
    for (&length, &wide_length) in narrow[0].iter().zip(&wide[0]) {
        for _ in 0..length {
            let (slice, rest) = bytes.split_at(step);
            pad(slice, &narrow[1..], &wide[1..], number_bytes, padded);
            bytes = rest;
        }
        padded.resize(padded.len() + (wide_length - length) * wide_step, 0);
    }
}
