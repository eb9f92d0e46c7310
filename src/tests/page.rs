//! The page of `btkit trace --html`, in a real browser.

use crate::support::*;

fn drive(dir: &Dir, case: &str, window: &str) -> Option<Ran> {
    dir.btkit(&format!("trace {case} --html page.html")).exits(0);
    let page = dir.read("page.html");
    assert!(!page.contains("://"), "the page needs nothing from elsewhere");
    have("chromium").then(|| {
        dir.write(
            "page.html",
            format!("{page}<script>{}</script>", include_str!("fixtures/drive_page.js")),
        );
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
            --disable-background-networking --disable-component-update --user-data-dir=profile \
            --virtual-time-budget=30000 --dump-dom";
        let mut chromium = dir.command("chromium");
        chromium.args(flags.split(' ')).args(window.split(' '));
        // Chromium's sandbox refuses to start as root.
        if cfg!(unix) && run(dir.command("id").arg("-u"), "").out == "0\n" {
            chromium.arg("--no-sandbox");
        }
        run(chromium.arg(dir.0.join("page.html")), "").exits(0)
    })
}

#[test]
fn every_control_works() {
    let Some(ran) = drive(&Dir::new(), "lc51 4", "--window-size=1200,900") else { return };
    ran.says("forward: 1 | choose row 1, column 1, and recurse | ♛ | state.choose(choice);")
        .says("key: 2 | reject row 2, column 1: same column as the queen in row 1 | ♛× | if state.is_valid")
        .says("back: 1 |")
        .says("| solution number 1 is recorded | ♛♛♛♛ | record(state)?;")
        .says("slider: 3 |")
        .says("click: 1 |")
        .says("played slowly: true\npaused: true\nend: nodes 17 · pruned 44 · solutions 2 | Play")
        .says("drawn: true\nfits: true")
        .says("background: rgb(244, 245, 247)");
}

#[test]
fn eight_queens_play_to_the_end_in_a_narrow_dark_window() {
    let window = "--window-size=390,800 --blink-settings=preferredColorScheme=0";
    let Some(ran) = drive(&Dir::new(), "lc51 8", window) else { return };
    ran.says("end: nodes 2,057 · pruned 13,664 · solutions 92 | Play")
        .says("drawn: true\nfits: true")
        .says("background: rgb(17, 20, 27)");
}

#[test]
fn labels_stay_text() {
    let hooks = "fn label(&self, _: i32) -> Option<String> { self.picture() }\n\
        fn picture(&self) -> Option<String> {\n\
        Some(\"</script><!--<img src=x onerror=injected=1>\\x1b[2J/*DATA*/\".into()) }\n\
        fn choose(";
    let dir = crate::trace::student(&[("fn choose(", hooks)]);
    let told = dir.btkit("trace lc77 4 2 --solution mine.rs").exits(0).says(r"\u{1b}[2J");
    assert!(!told.out.contains('\x1b'));
    let Some(ran) = drive(&dir, "lc77 4 2 --solution mine.rs", "--window-size=1200,900") else {
        return;
    };
    ran.says("forward: 1 | choose &lt;/script&gt;&lt;!--&lt;img").says("injected: false");
}
