"""Making the call."""

from autograder.course.quiz import Choice, Several, question, right, wrong


@question("The underwriter")
def underwriter():
    return Choice(
        """
        An insurer must justify each decision in one line, by a rule that says how much each factor
        counts for every customer. All four models are about equally accurate. Which do you reach
        for?
        """,
        right(
            "Logistic regression on a few chosen features",
            "Its coefficients are the rule itself, and the same ones apply to every customer.",
        ),
        wrong(
            "A random forest, with its chart of importances",
            """Importances describe the whole model. They give no direction, and explain no one
            case.""",
        ),
        wrong(
            "A single tree, grown to a depth of fifteen",
            """A path of fifteen tests is no one-line reason, and each customer gets a different
            one.""",
        ),
        wrong(
            "Boosted trees, each only three levels deep",
            "Each tree is readable, but the decision is a sum of hundreds of them.",
        ),
    )


@question("The music app")
def music_app():
    return Choice(
        """
        A music app has a million users. It suspects that they upgrade when several habits pass some
        level together, on certain devices, but nobody knows which habits. What do you try first?
        """,
        right(
            "A forest of deep trees on the raw columns",
            "Nested splits find thresholds and their combinations without being told of them.",
        ),
        wrong(
            "Logistic regression on the raw columns",
            "It adds up separate effects, so each combination would have to be built by hand.",
        ),
        wrong(
            "Boosted trees of depth 1 on the raw columns",
            "Each stump sees one feature, so their sum has thresholds but no combinations.",
        ),
        wrong(
            "The lasso on standardised raw columns",
            "It chooses among the columns that it is given, and cannot invent their products.",
        ),
    )


@question("The clinic")
def clinic():
    return Choice(
        """
        A clinic wants to flag billing errors from 40 fields. Most charts lack 5 to 10 of them, and
        which fields are blank may itself be a clue. With scikit-learn 1.4 or later, what do you try
        first?
        """,
        right(
            "A random forest, with the blanks left as they are",
            "Each split learns which way to send blanks, so every chart and the clue are kept.",
        ),
        wrong(
            "Logistic regression, on the complete charts only",
            "Few charts are complete, and the model could not score any of the others.",
        ),
        wrong(
            "Logistic regression, with means put in the blanks",
            "That runs, but unless you add indicators it hides which fields were blank.",
        ),
        wrong(
            "A random forest, on the fields that are never blank",
            "That throws away most of the fields, and the clue along with them.",
        ),
    )


@question("Boroughs by number")
def numbered_boroughs():
    return Choice(
        """
        scikit-learn refuses a column of words, so you number the boroughs: Bronx 0, Brooklyn 1,
        Manhattan 2, Queens 3, Staten Island 4. Each has as many listings as the others. Manhattan
        is dear, and the rest cost about the same. What do a tree and a linear regression make of
        this column?
        """,
        right(
            "The tree prices Manhattan apart in two splits; the line cannot",
            """Thresholds at 1.5 and 2.5 fence it in. The line has one slope, and with the dear
            borough in the middle that slope is about zero.""",
        ),
        wrong(
            "The tree prices Manhattan apart in one split; the line cannot",
            "A split asks whether the code is below a threshold, not whether it equals 2.",
        ),
        wrong(
            "Both price Manhattan apart, as it has a number of its own",
            "The line fits one slope to the codes. It would need a 0/1 column for Manhattan.",
        ),
        wrong(
            "Neither prices Manhattan apart, as the order of codes is arbitrary",
            "An arbitrary order costs a tree extra splits, but it can still isolate any code.",
        ),
    )


@question("In defence of the line")
def defend_the_line():
    return Several(
        """
        On a large table of listings, a forest beats a linear model by 0.08 in test $R^2$. Which of
        these would be sound reasons to ship the linear model anyway?
        """,
        right(
            "Hosts must see what each feature adds to a quote",
            "Coefficients can be read and audited.",
        ),
        right("It must be refitted in towns of 80 listings", "A few slopes need far fewer rows."),
        right(
            "Staff must be able to work out a quote by hand",
            "A weighted sum fits on a card, and hundreds of trees do not.",
        ),
        wrong(
            "Its training residuals average out to zero",
            "So do those of a model that always predicts the mean. It says nothing of accuracy.",
        ),
        wrong(
            "The forest's training score is far above its test score",
            "That gap is normal for a forest. The test score has already counted its cost.",
        ),
        wrong(
            "The features come in very different units",
            "Units are no trouble to a forest, which uses only the order of the values.",
        ),
    )


@question("The pricing tool")
def pricing_tool():
    return Choice(
        """
        Hosts want a suggested price for ordinary flats, and accuracy is all that they ask. On
        14,000 test listings a linear model has $R^2$ 0.52, a week of hand-built interactions raised
        it to 0.53, and an untuned forest has 0.63. What do you do by Friday?
        """,
        right(
            "Ship the forest, and watch for listings unlike its training data",
            "It found structure that hand-work missed. Its weak spot is a change in the inputs.",
        ),
        wrong(
            "Ship the forest, and tell hosts to add its most important features",
            "Importance says what predicts price, not what would change it.",
        ),
        wrong(
            "Ship the linear model, as the forest's trees have all overfitted",
            "Each tree has, but the test score shows that their average has not suffered for it.",
        ),
        wrong(
            "Hand-build more terms, as the forest's lead may well be chance",
            "On so many test rows, a lead of 0.10 is far beyond chance.",
        ),
    )


@question("A photo finish")
def photo_finish():
    return Choice(
        """
        On 120 test incidents, a forest has an AUC of 0.953 and boosting has 0.951. You make 100
        fresh splits into training and test rows, and refit both each time. What is your best guess
        at how often the forest will lead?
        """,
        right(
            "About 50 times, as the scores move by more than the gap",
            "With 120 rows an AUC moves by a hundredth or two from split to split. This is a tie.",
        ),
        wrong(
            "About 90 times, as both models faced the same test rows",
            "Sharing rows makes the comparison fair, but not precise enough for such a gap.",
        ),
        wrong(
            "About 10 times, as boosting tends to correct more errors",
            "Neither family wins on every data set. It has to be measured.",
        ),
        wrong(
            "About 99 times, as AUC does not depend on a cut-off",
            "It needs no cut-off, but it still depends on which rows were drawn.",
        ),
    )
