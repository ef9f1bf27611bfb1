from otter.test_files import test_case
from treecheck.compare import answered
from treecheck.typed import mentions, words
OK_FORMAT = False
name = 'fill_ins'
points = 2
VOCABULARY = '\n    absolute_error accuracy argmax auc average avg biggest classification_error classprobabilities\n    classproportions commonest crossentropy deviance distribution dominant entropy error_rate\n    extreme f1 fewest fraction frequencies frequency gain gini giniimpurity giniindex ginni\n    greatest_count heterogeneity highest_count homogeneity homogeneous impure impurities impurity\n    info_gain infogain information_gain informationgain largest least least_squares less likeliest\n    log_loss logloss lowest mae majority majorityclass max_count maximum_count mean median minority\n    misclassification mixed mixedness modal mode more_common more_frequent more_likely more_numerous\n    more_often more_popular more_rows more_than more_times most mostcommon mostfrequent mse\n    mutual_information outnumbers percent percentage plurality predominant prevailing prevalent prob\n    proba probabilities probability proportion pure purer purity r2 random rare rarest ratio recent\n    rmse rss share smallest square_error squared_error squared_residual sse ssr sum_of_squares\n    top_class variance vote voting win winner winning\n'

@test_case(name='both are words that the check knows', points=0, success_message='These public checks carry no points. Hidden cases decide your score.')
def test_form(criterion, leaf_prediction):
    answered(criterion=criterion, leaf_prediction=leaf_prediction)
    for label, answer in (('criterion', criterion), ('leaf_prediction', leaf_prediction)):
        assert words(answer), f'`{label}` should be a few words in quotes, but is {answer!r}.'
        assert mentions(answer, *VOCABULARY.split()), f'`{label}` is not recognised, as right or as wrong. Try the usual name for your idea.'
