"""What a person typed or chose is kept, sent, or refused aloud, however the network behaves."""

from playwright.sync_api import expect


def lose_the_reply(screen, address):
    """The next post reaches the server, and its reply never comes back."""

    def lose(route):
        request = route.request
        headers = request.all_headers() | {"host": request.url.split("/")[2]}
        route.fetch(url=request.url.replace("lan.test", "127.0.0.1"), headers=headers)
        route.abort()

    screen.page.route(f"**/{address}", lose, times=1)


def remarks(screen):
    return screen.page.locator("#log > li")


def test_a_remark_after_a_lost_reply_is_said_and_a_second_try_is_said_once(group):
    ann = group.join("Ann", "Bruna")
    for text in ("One", "Two"):
        lose_the_reply(ann, "say/")
        ann.say(text)
        expect(ann.page.locator("#message")).to_contain_text("did not answer")
    ann.press("Send")
    expect(ann.page.locator("#message")).to_contain_text("already gone through")
    ann.do("Send")
    expect(remarks(group.gm)).to_have_text(["Ann: One", "Ann: Two", "Ann: Two"])
    ann.errors.clear()  # The browser logs each lost reply.


def test_the_same_remark_on_a_page_reached_by_back_is_said_again(group):
    ann = group.join("Ann", "Bruna")
    ann.say("Yes")
    ann.page.goto(ann.page.url.split("/table/")[0] + "/rules/d20r/")
    ann.page.go_back()
    ann.live().say("Yes")
    expect(remarks(ann)).to_have_text(["Ann: Yes", "Ann: Yes"])


def test_a_slow_reply_neither_wipes_nor_holds_up_the_next_remarks(group):
    ann, held = group.join("Ann", "Bruna"), []
    ann.tab("Log")
    ann.page.route("**/say/", lambda route: held.append(route), times=1)  # noqa: PLW0108 - Playwright cannot wrap a builtin
    box = ann.page.get_by_label("Say something")
    for text in ("One", "Two"):
        box.fill(text)
        box.press("Enter")
    expect(box).to_have_value("")
    box.fill("Thr")
    held[0].continue_()
    expect(remarks(ann)).to_have_text(["Ann: Two", "Ann: One"])
    ann.idle()
    expect(box).to_have_value("Thr")


def test_half_typed_text_outlasts_a_question_and_a_turn(group):
    gm, ann, bo = group.gm, group.join("Ann", "Bruna"), group.join("Bo", "Pip")
    ann.use_real_dice()
    bo.unfold("More actions")
    typing = bo.page.get_by_label("What happens")
    typing.press_sequentially("drinks a pot")
    ann.do("Hold")
    expect(bo.page.locator("#waiting")).to_be_attached()
    bo.page.keyboard.type("ion")
    gm.do("Cancel action")
    expect(bo.page.locator("#waiting")).not_to_be_attached()
    expect(typing).to_have_value("drinks a potion")

    gm.start_combat("Bruna", "Pip", "Ogre")
    expect(typing).not_to_be_attached()
    gm.do("Skip turn")
    expect(typing).to_have_value("drinks a potion")
    bo.unfold("More actions")
    bo.page.get_by_label("Costs").select_option("free")
    bo.do("Other action")
    expect(typing).to_have_value("")


def test_standing_answers_show_what_the_server_has(group):
    gm, ann = group.gm, group.join("Ann", "Bruna")
    ann.use_real_dice()
    ann.tab("Sheet")
    gm.pick("Bruna")
    gm.tab("Creature")
    gm.changing(gm.page.get_by_label("Roll real dice").uncheck)
    expect(ann.page.get_by_label("Roll real dice")).not_to_be_checked()

    answer = ann.page.get_by_label("Opportunity attacks")
    ann.page.route("**/habits/", lambda route: route.abort(), times=1)
    answer.select_option("Ask me")
    expect(ann.page.locator("#message")).to_contain_text("did not answer")
    expect(answer).to_have_value("")
    ann.changing(lambda: answer.select_option("Never take them"))
    expect(gm.page.get_by_label("Opportunity attacks")).to_have_value("pass")
    expect(gm.page.get_by_label("Roll real dice")).not_to_be_checked()
    ann.errors.clear()  # The browser logs the failure.


def test_the_grip_form_follows_whoever_is_chosen(group):
    group.switch_to("Night raid")
    gm = group.gm
    gm.pick("Vex")
    gm.tab("Creature")
    gm.unfold("Grips")
    whom, gag = gm.page.get_by_label("Whom"), gm.page.locator("#set-grip [value=gag]")
    whom.select_option("Guard 1")
    gag.check()
    gm.do("Set the grip")
    whom.select_option("Tor")
    expect(gag).not_to_be_checked()
    whom.select_option("Guard 1")
    expect(gag).to_be_checked()


def test_a_slow_reply_leaves_secret_ticked_for_the_next_remark(group):
    gm, held = group.gm, []
    gm.page.route("**/say/", lambda route: held.append(route), times=1)  # noqa: PLW0108 - Playwright cannot wrap a builtin
    gm.page.get_by_label("Say something").fill("One")
    gm.page.keyboard.press("Enter")
    gm.page.get_by_label("Secret").check()
    held[0].continue_()
    expect(gm.page.get_by_label("Say something")).to_have_value("")
    expect(gm.page.get_by_label("Secret")).to_be_checked()
