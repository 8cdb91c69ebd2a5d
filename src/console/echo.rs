//! Turning the terminal's own echo and line editing off, and back on however the program ends.

pub use platform::EchoOff;

#[cfg(unix)]
mod platform {
    use std::io;

    use rustix::stdio::stdin;
    use rustix::termios::{
        LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr,
    };
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    pub struct EchoOff {
        original: Termios,
    }

    /// `Now` keeps what is already typed or pasted; the other choices would drop it or wait.
    fn apply(settings: &Termios) -> io::Result<()> {
        Ok(tcsetattr(stdin(), OptionalActions::Now, settings)?)
    }

    impl EchoOff {
        pub fn new() -> io::Result<Self> {
            let original = tcgetattr(stdin())?;
            let mut quiet = original.clone();
            quiet.local_modes -= LocalModes::ECHO | LocalModes::ICANON;
            quiet.special_codes[SpecialCodeIndex::VMIN] = 1;
            quiet.special_codes[SpecialCodeIndex::VTIME] = 0;

            let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
            apply(&quiet)?;
            let restored = original.clone();
            std::thread::Builder::new().spawn(move || {
                for signal in &mut signals {
                    // Nothing more can be done about a terminal that has gone away.
                    apply(if signal == SIGCONT { &quiet } else { &restored }).ok();
                    signal_hook::low_level::emulate_default_handler(signal).ok();
                }
            })?;
            Ok(Self { original })
        }
    }

    impl Drop for EchoOff {
        fn drop(&mut self) {
            apply(&self.original).ok();
        }
    }
}

#[cfg(not(unix))]
mod platform {
    /// Windows does not echo keys that are read as events. Raw mode would only swallow Ctrl-C.
    pub struct EchoOff;

    impl EchoOff {
        pub fn new() -> std::io::Result<Self> {
            Ok(Self)
        }
    }
}
