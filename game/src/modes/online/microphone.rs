//! The default microphone, open for as long as a [`Microphone`] lives.

use std::error::Error;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, FromSample, SampleFormat, SizedSample, Stream, SupportedBufferSize};

/// Blocks that may wait for the game's next frame. Later ones are lost.
const BLOCKS_KEPT: usize = 64;
/// A block of 10 ms is asked for; some devices' own are ten times that.
const BLOCKS_PER_SECOND: u32 = 100;

/// Mono samples and their rate, or why there are none.
type Block = Result<(Vec<f32>, u32), String>;

pub(super) struct Microphone {
    blocks: Receiver<Block>,
    /// The device's thread ends when this is dropped.
    _keep_open: Sender<()>,
}

impl Microphone {
    /// Opening a device can take longer than a frame, so a thread does it.
    pub fn open() -> Self {
        let (sender, blocks) = mpsc::sync_channel(BLOCKS_KEPT);
        let (_keep_open, closed) = mpsc::channel();
        std::thread::spawn(move || match record(&sender) {
            Ok(_stream) => drop(closed.recv()),
            Err(cause) => drop(sender.send(Err(cause.to_string()))),
        });
        Self { blocks, _keep_open }
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.blocks.try_iter().take(BLOCKS_KEPT)
    }
}

fn record(sender: &SyncSender<Block>) -> Result<Stream, Box<dyn Error>> {
    let device = cpal::default_host()
        .default_input_device()
        .ok_or("there is none")?;
    let offered = device.default_input_config()?;
    let open = match offered.sample_format() {
        SampleFormat::I16 => open::<i16>,
        SampleFormat::I32 => open::<i32>,
        SampleFormat::U8 => open::<u8>,
        SampleFormat::U16 => open::<u16>,
        _ => open::<f32>,
    };
    let mut short = offered.config();
    if let SupportedBufferSize::Range { min, max } = *offered.buffer_size() {
        short.buffer_size =
            BufferSize::Fixed((short.sample_rate / BLOCKS_PER_SECOND).max(min).min(max));
    }
    let stream = open(&device, &short, sender.clone())
        .or_else(|_| open(&device, &offered.config(), sender.clone()))?;
    stream.play()?;
    Ok(stream)
}

fn open<T: SizedSample>(
    device: &cpal::Device,
    config: &cpal::StreamConfig,
    sender: SyncSender<Block>,
) -> Result<Stream, cpal::BuildStreamError>
where
    f32: FromSample<T>,
{
    let (channels, rate) = (usize::from(config.channels).max(1), config.sample_rate);
    let troubles = sender.clone();
    let hear = move |samples: &[T], _: &_| {
        let mean = |frame: &[T]| {
            frame
                .iter()
                .map(|sample| sample.to_sample::<f32>())
                .sum::<f32>()
                / channels as f32
        };
        let _ = sender.try_send(Ok((
            samples.chunks_exact(channels).map(mean).collect(),
            rate,
        )));
    };
    let fail = move |error| {
        if let cpal::StreamError::DeviceNotAvailable = error {
            let _ = troubles.try_send(Err("it was unplugged".into()));
        }
    };
    device.build_input_stream(config, hear, fail, None)
}
