//! Any file is refused or loads, and any network that loads plays legal turns.
//!
//! A network is too large to be mutated whole, so an input is a list of edits to the built-in one.
//! Run `cargo run --release -- -max_total_time=60` in this folder.

#![no_main]

use std::sync::Arc;

use connect6_engine::board::{Game, POINTS, Point};
use connect6_engine::eval::Network;
use connect6_engine::search::{Engine, FULL_STRENGTH, Limits};
use connect6_engine::work::Control;
use libfuzzer_sys::arbitrary::{Result, Unstructured};

const BUILT_IN: &[u8] = include_bytes!("../../../rust/engine/network.c6net");
const CHECKSUM: std::ops::Range<usize> = 12..16;
const EXTREME_WEIGHTS: [f32; 7] = [0.0, 1e-45, 1.0, 999_999.0, -999_999.0, f32::MAX, f32::NAN];
const EXTREME_EMBEDDINGS: [i16; 4] = [i16::MIN, -1, 127, i16::MAX];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let _ = Network::from_bytes(data);
    let _ = load_and_play(&mut Unstructured::new(data));
});

fn load_and_play(input: &mut Unstructured<'_>) -> Result<()> {
    let Ok(network) = Network::from_bytes(&edited_file(input)?) else { return Ok(()) };
    let level = input.int_in_range(1..=FULL_STRENGTH)?;
    let mut game = position(input)?;
    let mut engine = Engine::new(Arc::new(network), 1, 1, level, 0).expect("1 MB is free");
    let request = Limits { nodes: Some(300), ..Limits::default() }.into();
    let report = engine.search(&game, &request, &Control::new(Arc::default()), &|_| ());
    assert!(report.lines.iter().all(|line| line.score.abs() <= 1.0));
    for stone in report.turn().stones() {
        if game.outcome().is_none() {
            game.place(stone).expect("the turn is legal");
        }
    }
    Ok(())
}

/// The built-in file with some runs of words overwritten, and its checksum made good.
fn edited_file(input: &mut Unstructured<'_>) -> Result<Vec<u8>> {
    let mut file = BUILT_IN.to_vec();
    for _ in 0..input.int_in_range(0..=6)? {
        let word = match input.int_in_range(0..=2)? {
            0 => input.choose(&EXTREME_WEIGHTS)?.to_le_bytes(),
            1 => (i32::from(*input.choose(&EXTREME_EMBEDDINGS)?) * 0x1_0000 + 127).to_le_bytes(),
            _ => input.arbitrary()?,
        };
        // Counted from the end and on a scale of powers, so that the small layers are hit too.
        let words = file.as_chunks_mut().0;
        let reach = words.len() >> input.int_in_range(0..=12)?;
        let (skip, step) = (input.int_in_range(0..=reach)?, input.int_in_range(1..=25)?);
        let count = input.int_in_range(0..=reach)?;
        words.iter_mut().rev().skip(skip).step_by(step).take(count).for_each(|at| *at = word);
    }
    if input.int_in_range(0..=15)? == 15 {
        file.resize(input.int_in_range(CHECKSUM.end..=file.len() + 8)?, 0);
    }
    let checksum = crc32fast::hash(&file[CHECKSUM.end..]);
    file[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
    Ok(file)
}

/// An unfinished game, each stone a short step from the one before.
fn position(input: &mut Unstructured<'_>) -> Result<Game> {
    let mut game = Game::default();
    let mut index = POINTS / 2;
    while !input.is_empty() {
        index = (index + POINTS - 60 + input.int_in_range(0..=120)?) % POINTS;
        let point = Point::new(index).expect("the index is on the board");
        if game.place(point).is_ok() && game.outcome().is_some() {
            game.undo();
        }
    }
    Ok(game)
}
